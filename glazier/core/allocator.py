"""Keeping the memory that a frame's pixel work borrows, so that the next frame need not fault it in again."""

_BLOCK_BYTES = 8 << 20


def keep_freed_memory() -> None:
    """glibc keeps up to twice the largest block that it has seen freed: see M_MMAP_THRESHOLD in mallopt(3).

    The block's pages are never touched, so it costs nothing.
    """
    bytes(_BLOCK_BYTES)
