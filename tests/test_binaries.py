import json
import re
import socket

import pytest

from labyrinth import binaries
from tests.support.vectors import ROOT

VERSIONS = [(major, minor) for major in range(18, 28) for minor in (0, 11, 12, 18, 19)]


def allows(engines, version):
    """Evaluate the forms of npm's version ranges that the lock file has."""
    for choice in engines.split("||"):
        sign, major, minor = re.fullmatch(r" *(>=|\^|) *(\d+)(?:\.(\d+))?[.\d]* *", choice).groups()
        if version >= (int(major), int(minor or 0)) and (sign == ">=" or version[0] == int(major)):
            return True
    return False


@pytest.fixture
def is_accepted(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(binaries, "fetch", lambda _: None)
    (tmp_path / "npm").touch()
    (node := tmp_path / "node").touch(mode=0o755)

    def try_version(version):
        node.write_text("#!/bin/sh\necho v{}.{}.0\n".format(*version))
        return binaries.provide(binaries.NODE) == node

    return try_version


def test_a_node_is_accepted_only_if_every_locked_package_supports_it(is_accepted):
    packages = json.loads((ROOT / "client/package-lock.json").read_text())["packages"]
    # An optional package is for one platform, and has the range of the package that needs it. The
    # exception is the fallback to WebAssembly, which no supported platform takes.
    ranges = {
        package["engines"]["node"]
        for name, package in packages.items()
        if "node" in package.get("engines", {}) and name and "wasm" not in name
    }
    supported = [v for v in VERSIONS if all(allows(engines, v) for engines in ranges)]
    assert list(filter(is_accepted, VERSIONS)) == supported
    declared = json.loads((ROOT / "client/package.json").read_text())["engines"]["node"]
    assert [version for version in VERSIONS if allows(declared, version)] == supported


def test_a_failed_download_names_its_cause_and_the_cures(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("RATTLER_CACHE_DIR", str(tmp_path))
    for name in "NO_PROXY", "no_proxy":
        monkeypatch.delenv(name, raising=False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        expected = r"Connection refused.*\nCheck the proxy in HTTPS_PROXY.*--redis"
        with pytest.raises(binaries.MissingBinaryError, match=expected):
            binaries.fetch(binaries.REDIS)


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(binaries.MissingBinaryError, match=r"file/labyrinth.*\nSet XDG_CACHE_HOME"):
        binaries.fetch(binaries.NODE)
