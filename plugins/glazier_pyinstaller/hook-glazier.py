"""What PyInstaller cannot see from imports: backends, found by entry point, and the files in packages."""

from importlib.metadata import entry_points

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

_backends = entry_points(group="glazier.backends")
_packages = {
    "glazier",
    "glazier_gl",
    "glazier_inspector",
    "sleek",
    *(point.module.partition(".")[0] for point in _backends),
}
_distributions = {point.dist.name for point in _backends if point.dist is not None}

hiddenimports = ["glazier_inspector", *sorted(point.module for point in _backends)]
datas = [file for package in sorted(_packages) for file in collect_data_files(package)]
datas += [folder for name in sorted(_distributions) for folder in copy_metadata(name)]
