import inspect
import typing

import pytest

import glazier
from glazier import props

FACTORIES = [name for name in vars(glazier.IGlazier) if name.startswith("create_") and "proxy" not in name]


@pytest.mark.parametrize("factory", FACTORIES)
def test_typed_keywords_match_the_descriptors(factory):
    method = getattr(glazier.IGlazier, factory)
    parameters = inspect.signature(method).parameters
    keywords = getattr(props, parameters["props"].annotation.removeprefix("Unpack[").removesuffix("]"))
    kind = getattr(glazier, method.__annotations__["return"])
    typed = keywords.__optional_keys__ | set(parameters) - {"self", "children", "props"}
    assert typed == {*kind.__properties__, *kind.__signals__}


def test_every_public_name_is_documented():
    missing = []
    for name in glazier.__all__:
        thing = getattr(glazier, name)
        if typing.get_origin(thing) is None and not inspect.getdoc(thing):
            missing.append(name)
        if inspect.isclass(thing) and not issubclass(thing, (tuple, Exception)):
            members = inspect.getmembers(
                thing, lambda member: inspect.isfunction(member) or isinstance(member, property)
            )
            missing += [
                f"{name}.{key}" for key, member in members if key[0] != "_" and not inspect.getdoc(member)
            ]
    assert missing == []
