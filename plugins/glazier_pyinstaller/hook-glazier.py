"""What PyInstaller cannot see from imports: backends, found by name, and the files in packages."""

from importlib.metadata import entry_points

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from glazier.app import registry

_modules = sorted(entry.value.partition(":")[0] for entry in registry.entries())
_others = entry_points(group="glazier.backends")
_packages = {
    "budoux",
    "glazier",
    "glazier_gl",
    "glazier_inspector",
    "sleek",
    *(module.partition(".")[0] for module in _modules),
}
_distributions = {"glazier-ui", *(point.dist.name for point in _others if point.dist is not None)}

hiddenimports = ["glazier_inspector", *_modules]
datas = [file for package in sorted(_packages) for file in collect_data_files(package)]
datas += [folder for name in sorted(_distributions) for folder in copy_metadata(name)]
