"""Finding which element of a new tree stands for which of the one that it replaces."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from glazier import SleekButton, SleekElement, SleekField, SleekLabel, SleekScrollView, SleekToggle
from sleek.ancestry import lineage
from sleek.buttons.confirm_button import ConfirmButton
from sleek.buttons.key_binding_button import KeyBindingButton
from sleek.choices.choice import Choice
from sleek.choices.tabs import Tabs
from sleek.containers.collapsible import Collapsible
from sleek.lists.list_row import ListRow

_MOST_COMPARED = 200


class KeyedParent:
    """A widget whose children show items. What is in one child is never taken for what is in another."""

    _key: Callable[[Any], Hashable] | None

    def _keys_of_children(self) -> dict[SleekElement, Hashable]:
        raise NotImplementedError


class _Found(NamedTuple):
    element: SleekElement
    items: tuple[Hashable, ...]
    """The keys of the items that it lies in."""
    heading: str
    """The text of the last label before it."""
    footing: str = ""
    """That of the first label after it. Only `_with_footings` fills it in."""


def look_alike(old: SleekElement, new: SleekElement, is_copy: bool) -> bool:
    """Whether they hold the same elements in the same order, so that there is no doubt which is which."""
    identity = _fixed_identity if is_copy else _identity
    return list(map(identity, _walk(old))) == list(map(identity, _walk(new)))


def kinds_in(top: SleekElement, marked: SleekElement | None) -> list[Hashable]:
    """What a tree is made of, whatever that says, and where one element is in it."""
    return [(_kind(each), each.element is marked) for each in _walk(top)]


def twins(old: SleekElement, new: SleekElement) -> dict[SleekElement, Any]:
    """The pairs of two trees that look alike."""
    return {ours.element: theirs.element for ours, theirs in zip(_walk(old), _walk(new), strict=True)}


def sure_heirs(
    element: SleekElement, old: SleekElement, new: SleekElement, is_copy: bool
) -> list[Any] | None:
    """The one in `new` that stands for an element, or none if nothing there looks like it. `None` is doubt.

    Things that look the same may have traded places, unless they were made from equal objects.
    """
    if is_copy and look_alike(old, new, True) and (twin := twins(old, new).get(element)):
        return [twin]
    trees = [_with_footings(top)[: 1 if element is old else None] for top in (old, new)]
    if (found := next((each for each in trees[0] if each.element is element), None)) is None:
        return []
    ours, theirs = ([each for each in tree if _identity(each) == _identity(found)] for tree in trees)
    if not theirs or len(ours) == len(theirs) == 1:
        return [each.element for each in theirs]
    heir = _by_labels(found, ours, theirs, label_leads=element.takes_text)
    # That is who would be handed the input.
    return [heir] if heir is not None and heir is likely_heirs(old, new).get(element) else None


def _by_labels(
    found: _Found, ours: list[_Found], theirs: list[_Found], label_leads: bool
) -> SleekElement | None:
    """Of several alike, the one between the same labels, or else between those with the same words."""
    return _between_labels(found, ours, theirs, label_leads) or _between_labels(
        _without_figures(found), [*map(_without_figures, ours)], [*map(_without_figures, theirs)], label_leads
    )


def _without_figures(found: _Found) -> _Found:
    heading, footing = ("".join(filter(str.isalpha, each)) for each in (found.heading, found.footing))
    return found._replace(heading=heading, footing=footing)


def _between_labels(
    found: _Found, ours: list[_Found], theirs: list[_Found], label_leads: bool
) -> SleekElement | None:
    """If the label leads, the one after it may change."""
    if len(_rivals(found, ours)) != 1 or len(rivals := _rivals(found, theirs)) != 1:
        return None
    ends_alike = rivals[0].footing == found.footing or (label_leads and found.heading)
    return rivals[0].element if rivals[0].heading == found.heading and ends_alike else None


def _rivals(found: _Found, alike: list[_Found]) -> list[_Found]:
    """Those that could be taken for it. Its label may be the one before it or the one after."""
    near = (each for each in alike if each.heading == found.heading or each.footing == found.footing)
    return [each for each in near if _offer(each) == _offer(found)]


def possible_heirs(
    element: SleekElement, old: SleekElement, new: SleekElement, is_copy: bool, by_caption: bool
) -> list[Any]:
    """Those in `new` that may stand for the owner of a menu or an editor. More than one means doubt.

    `by_caption` is for a control in a menu, which is another control if it says something else.
    """
    trees = [_with_footings(top) for top in (old, new)]
    found = next(each for each in trees[0] if each.element is element)
    sort = _fixed_identity if by_caption else _owner
    ours, theirs = ([each for each in tree if sort(each) == sort(found)] for tree in trees)
    words = _words(found)
    namesakes = [each for each in ours if _words(each) == words] if words else _rivals(found, ours)
    if not is_copy and theirs and len(namesakes) > 1:
        return [each.element for each in (*ours, *theirs)]  # two things of one name may have traded places
    if look_alike(old, new, is_copy):
        return [twins(old, new)[element]]
    if len(theirs) < len(ours) and set(map(_offer, theirs)) <= set(map(_offer, ours)) - {_offer(found)}:
        return []  # all that are left are others
    for key in (_owner, _offer):
        alike = [[each.element for each in tree if key(each) == key(found)] for tree in (ours, theirs)]
        if len(alike[0]) == len(alike[1]) == 1:
            return alike[1]
    heir = _by_labels(found, ours, theirs, label_leads=True)
    return [each.element for each in (*ours, *theirs)] if heir is None else [heir]


def can_have_heir(element: SleekElement, old: SleekElement) -> bool:
    """Whether it is in a part of the tree that is paired at all."""
    return any(each.element is element for each in _walk(old))


def likely_heirs(old: SleekElement, new: SleekElement) -> dict[SleekElement, Any]:
    """Pair elements of one kind: first those with the same name or caption, then the rest in order."""
    heirs: dict[SleekElement, SleekElement] = {}
    keys: tuple[Callable[[_Found], Hashable], ...] = (
        lambda each: (_identity(each), each.heading),
        lambda each: (_identity(each), _without_figures(each).heading),
        _identity,
        _kind_and_name,
    )
    ours, theirs = list(_walk(old)), list(_walk(new))
    for key in keys:
        taken = set(heirs.values())
        waiting: defaultdict[Hashable, deque[SleekElement]] = defaultdict(deque)
        for each in theirs:
            if each.element not in taken:
                waiting[key(each)].append(each.element)
        for each in ours:
            if each.element not in heirs and (queue := waiting[key(each)]):
                heirs[each.element] = queue.popleft()
    return heirs


def row_around(element: SleekElement, top: SleekElement) -> ListRow | None:
    """The row of a virtual list in `top` that an element lies in."""
    rows = (each for each in lineage(element) if isinstance(each, ListRow))
    return next((row for row in rows if top in lineage(row)), None)


def outside_items(top: SleekElement) -> list[SleekElement]:
    """The elements of a tree, apart from those that belong to an item of a list in it."""
    return [each.element for each in _walk(top) if not each.items]


def _walk(top: SleekElement) -> Iterator[_Found]:
    """A virtual list's rows are left out, as a new list has made none yet."""
    keys: dict[SleekElement, Hashable] = {}
    inside: dict[SleekElement, tuple[Hashable, ...] | None] = {}
    heading = ""
    for element in top.walk():
        items = next((inside[each] for each in lineage(element.parent) if each in inside), ())
        if items is None or (isinstance(element, ListRow) and element is not top):
            inside[element] = None
            continue
        items = inside[element] = (*items, keys[element]) if element in keys else items
        if isinstance(element, KeyedParent):
            keys |= element._keys_of_children()
        yield _Found(element, items, heading)
        if isinstance(element, SleekLabel):
            heading = element.text


def _with_footings(top: SleekElement) -> list[_Found]:
    found, footing = [], ""
    for each in reversed(list(_walk(top))):
        found.append(each._replace(footing=footing))
        if isinstance(each.element, SleekLabel):
            footing = each.element.text
    return found[::-1]


def _kind(found: _Found) -> Hashable:
    """By name, as a reloaded class is a new one. A password must never turn up in a plain field."""
    element = found.element
    bases = (isinstance(element, each) for each in (SleekField, SleekScrollView, Tabs, Collapsible))
    return found.items, type(element).__name__, getattr(element, "is_password", False), *bases


def _kind_and_name(found: _Found) -> Hashable:
    return _kind(found), found.element.name


def _owner(found: _Found) -> Hashable:
    return _kind_and_name(found), found.element.accessible_name


def _offer(found: _Found) -> Hashable:
    """What it reads. A choice goes by its options, as its value may have gone to the one beside it."""
    element = found.element
    if isinstance(element, Choice):
        return tuple(str(element.caption(each)) for each in element.options[:_MOST_COMPARED])
    return frozenset(map(_identity, _walk(element)))


def _words(found: _Found) -> list[str]:
    """What it says of the thing that it is for. A button says only what it does, or what was chosen."""
    inside = () if isinstance(found.element, SleekButton) else found.element.walk()
    return [each.text for each in inside if isinstance(each, SleekLabel | SleekButton | SleekToggle)]


def _caption(element: SleekElement) -> str:
    caption = getattr(element, "placeholder" if isinstance(element, SleekField) else "text", "")
    if isinstance(element, ConfirmButton):
        caption = element.resting_text
    elif isinstance(element, KeyBindingButton):
        caption = ""  # it shows its value or its prompt, as a slider shows its position
    return element.name or element.accessible_name or str(caption)


def _identity(found: _Found) -> Hashable:
    element = found.element
    return _kind(found), _caption(element) or (element.icon if isinstance(element, SleekButton) else None)


def _fixed_identity(found: _Found) -> Hashable:
    """A caption that is bound, or is a choice's, may have changed since the last frame."""
    varies = found.element.is_bound("text") or isinstance(found.element, Choice | KeyBindingButton)
    return _kind_and_name(found) if varies else (_kind(found), _caption(found.element))
