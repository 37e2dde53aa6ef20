"""The plain functions behind glass, with no GL."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glazier.geometry.rect import meet
from glazier.scene.glass.clusters import MOST_MERGED, Pane, melt
from glazier.scene.glass.fade import content_opacity, rim_opacity, swell
from glazier.scene.glass.material import GLASS_PROPERTIES, GlassMaterial
from glazier.scene.glass.pyramid import level_sigma, plan_for, plan_pyramid
from glazier.scene.glass.scopes import overlaps, plan_scopes
from glazier.scene.glass.settings import GlassSettings

TARGET = (1280, 720)
LIVE = GlassMaterial(dynamic=True)


def pane_at(place, x, y, width=100, height=44, material=LIVE, opacity=1.0, **rest):
    return Pane(
        place, (x, y, x + width, y + height), (0, 0, 0, 0), 1.0, opacity, material, (0, 0, *TARGET), **rest
    )


def scopes_of(panes, drawn=(), **options):
    def is_drawn_in(first, last, box):
        return any(first <= place < last and meet(box, other) for place, other in drawn)

    return plan_scopes(melt(panes), is_drawn_in, **options)


def places(scopes):
    return [(scope.place, [cluster.place for cluster in scope.clusters]) for scope in scopes]


def test_every_field_has_a_property_whose_range_holds_its_default():
    assert {entry.field for entry in GLASS_PROPERTIES} == set(GlassMaterial._fields) - {"dynamic"}
    for entry in GLASS_PROPERTIES:
        if isinstance(default := getattr(GlassMaterial(), entry.field), float):
            assert entry.minimum <= default <= entry.maximum


def test_each_part_fades_on_its_own_curve():
    assert (content_opacity(0.5), rim_opacity(0.5), swell(1), swell(0)) == (0.125, 0.25, 1, 1.04)
    faded = pane_at(0, 0, 0, 200, 200, opacity=0.5)
    assert (faded.thickness, faded.sigmas, faded.bevel) == (20, (2.5, 2.5), 20)


def test_chrome_over_one_list_shares_a_snapshot():
    drawn = [(0, (0, 0, 400, 700)), (2, (10, 10, 80, 30))]
    assert places(scopes_of([pane_at(1, 0, 0), pane_at(3, 0, 600)], drawn)) == [(1, [1, 3])]


def test_a_pill_early_in_a_list_does_not_starve_the_bar():
    assert places(scopes_of([pane_at(1, 0, 0), pane_at(9, 0, 600)], [(5, (0, 500, 400, 590))])) == [
        (1, [1]),
        (9, [9]),
    ]


def test_a_members_body_starts_a_scope_and_its_shadow_does_not():
    assert len(scopes_of([pane_at(1, 0, 0), pane_at(2, 50, 20)])) == 2
    assert len(scopes_of([pane_at(1, 0, 0), pane_at(2, 0, 66)])) == 1
    assert (
        len(scopes_of([pane_at(0, 900, 0), pane_at(1, 0, 0, material=GlassMaterial()), pane_at(2, 0, 66)]))
        == 3
    )


def test_a_forced_scope_is_shared_whatever_lies_between():
    panes = [pane_at(1, 0, 0, forced_scope=7), pane_at(2, 500, 0), pane_at(3, 50, 20, forced_scope=7)]
    scopes = scopes_of(panes)
    assert places(scopes) == [(1, [1, 3]), (2, [2])]
    assert [(lower.place, upper.place) for lower, upper in overlaps(scopes[0])] == [(1, 3)]


def test_basic_glass_shares_the_scene_unless_it_is_part_of_it():
    panes = [pane_at(place, 0, 0, material=GlassMaterial()) for place in (2, 6, 8)]
    assert places(scopes_of(panes, scene_length=4)) == [(2, [2]), (4, [6, 8])]
    assert scopes_of(panes, scene_length=4, scene_backdrop=False) == []


def test_melting_panes_count_as_one():
    drop = LIVE._replace(merge=30)
    panes = [pane_at(i, x, 0, material=drop) for i, x in enumerate((0, 220, 900, 110))]
    assert [[pane.place for pane in cluster.panes] for cluster in melt(panes)] == [[0, 1, 3], [2]]
    assert len(scopes_of(panes)) == 1
    crowd = melt(pane_at(i, 20 * i, 0, 18, material=drop) for i in range(40))
    assert [len(cluster.panes) for cluster in crowd] == [MOST_MERGED, MOST_MERGED, 8]


def test_the_least_blur_sets_the_resolution_and_the_greatest_the_depth():
    def shape(least, greatest):
        return plan_pyramid((0, 0, 300, 300), least, greatest, TARGET)[4:6]

    assert [shape(8, 8), shape(16, 16), shape(32, 32), shape(1, 32)] == [(2, 2), (4, 2), (8, 2), (1, 5)]


@given(st.floats(-200, 1200), st.floats(-200, 700), st.floats(210, 900), st.floats(0, 60), st.floats(1, 4))
def test_a_region_holds_what_is_read_and_lies_on_its_grid(x, y, side, sigma, ratio):
    plan = plan_pyramid((x, y, x + side, y + side), sigma, sigma * ratio, TARGET)
    grid = plan.texel << plan.levels
    assert not any(value % grid for value in plan[:4])
    assert plan.width % 64 == plan.height % 64 == 0
    assert plan.left <= max(x, 0) and plan.left + plan.width >= min(x + side, TARGET[0])
    assert plan.top <= max(y, 0) and plan.top + plan.height >= min(y + side, TARGET[1])
    assert level_sigma(plan.texel, plan.levels) >= sigma * ratio


def test_panes_far_apart_do_not_blur_what_lies_between():
    (scope,) = scopes_of([pane_at(1, 0, 0), pane_at(2, 1100, 650)])
    patches = plan_for(scope, TARGET, GlassSettings()).patches
    assert len(patches) == 2
    assert not any(meet(patch, (200, 150, 1000, 550)) for patch in patches)


def test_a_preset_never_switches_on_what_the_author_switched_off():
    settings = GlassSettings()
    settings.quality = "low"
    assert not settings.scene_backdrop
    settings.quality = "medium"
    assert (settings.scene_backdrop, settings.scene_blur_levels, settings.scene_resolution) == (True, 4, 0.5)
    settings.scene_backdrop, settings.scene_blur_levels = False, 2
    settings.quality = "high"
    assert (settings.scene_backdrop, settings.scene_blur_levels, settings.scene_resolution) == (False, 2, 1)


@pytest.mark.parametrize(
    ("name", "value"),
    [("quality", "hihg"), ("scene_blur_levels", -1), ("scene_resolution", 0.3), ("scene_backdrop", "no")],
)
def test_a_bad_setting_is_refused_by_name(name, value):
    settings = GlassSettings()
    with pytest.raises((TypeError, ValueError), match=name):
        setattr(settings, name, value)
    assert settings.version == 0
