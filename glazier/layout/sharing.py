"""Dealing out room among sizes that have limits, as CSS resolves flexible lengths."""

EPSILON = 1e-6


def share_out(
    room: float,
    bases: list[float],
    weights: list[float],
    floors: list[float],
    ceilings: list[float],
    grows: bool,
) -> list[float]:
    """Sizes that fill the room: each base and its share of what is spare or lacking, within limits."""
    sizes = [
        max(floor, min(base, ceiling)) for base, floor, ceiling in zip(bases, floors, ceilings, strict=True)
    ]
    # One that a limit has already pushed the way that the rest are going takes no part.
    flexible = [
        index
        for index, (base, size) in enumerate(zip(bases, sizes, strict=True))
        if weights[index] > 0 and (base <= size if grows else base >= size)
    ]
    first_spare = None
    while flexible:
        spare = room - sum(sizes) + sum(sizes[index] - bases[index] for index in flexible)
        total = sum(weights[index] for index in flexible)
        first_spare = spare if first_spare is None else first_spare
        if grows and total < 1:  # growth that adds up to less than 1 takes only that share
            spare = min(spare, first_spare * total)
        pushes = []
        for index in flexible:
            wanted = bases[index] + spare * weights[index] / total
            sizes[index] = max(floors[index], min(wanted, ceilings[index]))
            pushes.append(sizes[index] - wanted)
        balance = sum(pushes)
        if abs(balance) < EPSILON:
            break
        # Those that were pushed the way of the balance stay at their limits, and the rest share again.
        flexible = [index for index, push in zip(flexible, pushes, strict=True) if push * balance <= 0]
    return sizes
