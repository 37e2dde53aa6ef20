"""Points, rectangles, transforms, colours and paths. It knows nothing of UI."""
