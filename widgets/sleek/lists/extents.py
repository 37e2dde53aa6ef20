"""Where each of very many lines starts, when only some have been measured."""


class Extents:
    """Lines laid end to end. Those never measured count as `usual`. Memory follows those that were."""

    def __init__(self, usual: float, most_lines: int) -> None:
        self.usual = usual
        self._span = 1 << most_lines.bit_length()
        self._surplus: dict[int, float] = {}
        self._sums: dict[int, float] = {}
        """A sparse Fenwick tree of `_surplus`."""

    def start(self, line: int) -> float:
        """The total length of the lines before this one."""
        total = line * self.usual
        while line and self._sums:
            total += self._sums.get(line, 0.0)
            line &= line - 1
        return total

    def line_at(self, distance: float) -> int:
        """The line that covers this distance from the start."""
        if not self._sums:
            return max(0, int(distance // self.usual))
        line, step = 0, self._span
        while step := step >> 1:
            length = step * self.usual + self._sums.get(line + step, 0.0)
            if length <= distance:
                line, distance = line + step, distance - length
        return line

    def record(self, line: int, length: float) -> bool:
        """Note a line's length, and return whether that is news."""
        change = length - self.usual - self._surplus.get(line, 0.0)
        if abs(change) < 1e-6:
            return False
        self._surplus[line] = length - self.usual
        line += 1
        while line < self._span:
            self._sums[line] = self._sums.get(line, 0.0) + change
            line += line & -line
        return True
