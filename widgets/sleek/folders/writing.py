"""Writing a file so that it is never left half written."""

import os
from pathlib import Path


def write_whole(path: str | os.PathLike[str], content: str | bytes) -> None:
    """The file ends as it was or all new, even if the disk fills or the power fails. Text is UTF-8."""
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise TypeError(f"A file holds text or bytes, not a {type(content).__name__}.")
    target = Path(path).resolve()  # a link stays one
    data = content.encode() if isinstance(content, str) else content
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.exists():
        target.open("ab").close()  # replacing would get around its being read-only
    draft = target.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
