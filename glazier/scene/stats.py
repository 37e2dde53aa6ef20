"""Counters of the work that a frame did."""

from dataclasses import dataclass


@dataclass(slots=True)
class Stats:
    """Work since the previous `draw()`, and what is alive. Tests assert on these instead of on time."""

    styled: int = 0
    laid_out: int = 0
    shaped: int = 0
    glyphs_rasterized: int = 0
    composed: int = 0
    """Elements whose layer was moved, turned, faded, shown or otherwise brought up to date."""
    painted: int = 0
    hit_tests: int = 0
    draw_calls: int = 0
    bytes_uploaded: int = 0
    """Bytes sent to the GPU, or written to the pygame backend's cached pixels."""
    pool_hits: int = 0
    pool_misses: int = 0
    pyramids_built: int = 0
    allocations: int = 0
    """Textures, buffers and layers that the backend had to create or grow."""

    elements: int = 0
    """Alive, attached or not, the parts of controls included."""
    pooled: int = 0
    drawn: int = 0
    """Elements in the draw list: attached, visible and not clipped away."""
    textures: int = 0
    """Alive in the backend."""
    glass_scopes: int = 0

    def move_to(self, last: "Stats") -> None:
        """End a frame: copy every counter to `last`, and zero those that count work."""
        last.styled, last.laid_out, last.shaped = self.styled, self.laid_out, self.shaped
        last.glyphs_rasterized, last.painted = self.glyphs_rasterized, self.painted
        last.hit_tests, last.draw_calls = self.hit_tests, self.draw_calls
        last.bytes_uploaded, last.allocations = self.bytes_uploaded, self.allocations
        last.pool_hits, last.pool_misses = self.pool_hits, self.pool_misses
        last.pyramids_built, last.glass_scopes = self.pyramids_built, self.glass_scopes
        last.elements, last.pooled = self.elements, self.pooled
        last.drawn, last.textures, last.composed = self.drawn, self.textures, self.composed
        self.styled = self.laid_out = self.shaped = self.glyphs_rasterized = self.painted = 0
        self.hit_tests = self.draw_calls = self.bytes_uploaded = self.allocations = 0
        self.pool_hits = self.pool_misses = self.pyramids_built = self.composed = 0
