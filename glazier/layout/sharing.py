"""Dealing out room among sizes that have limits, as CSS resolves flexible lengths."""

EPSILON = 1e-6


def without_noise(length: float) -> float:
    """To about a billionth, so that what should be 480 is, whichever sums led to it."""
    return length + 2.0**22 - 2.0**22


def share_out(
    room: float,
    bases: list[float],
    weights: list[float],
    floors: list[float],
    ceilings: list[float],
    grows: bool,
) -> list[float]:
    """Sizes that fill the room: each base and its share of what is spare or lacking, within limits."""
    sizes, flexible = [], []
    for index, base in enumerate(bases):
        size = ceilings[index] if base > ceilings[index] else base
        size = floors[index] if size < floors[index] else size
        sizes.append(size)
        # One that a limit has already pushed the way that the rest are going takes no part.
        if weights[index] > 0 and (base <= size if grows else base >= size):
            flexible.append(index)
    first_spare = None
    while flexible:
        spare, total = room - sum(sizes), 0.0
        for index in flexible:
            spare += sizes[index] - bases[index]
            total += weights[index]
        first_spare = spare if first_spare is None else first_spare
        if grows and total < 1:  # growth that adds up to less than 1 takes only that share
            spare = min(spare, first_spare * total)
        pushes = []
        for index in flexible:
            wanted = without_noise(bases[index] + spare * weights[index] / total)
            size = ceilings[index] if wanted > ceilings[index] else wanted
            size = sizes[index] = floors[index] if size < floors[index] else size
            pushes.append(size - wanted)
        balance = sum(pushes)
        if abs(balance) < EPSILON:
            break
        # Those that were pushed the way of the balance stay at their limits, and the rest share again.
        flexible = [index for index, push in zip(flexible, pushes, strict=True) if push * balance <= 0]
    return sizes
