"""What packaging/archive puts in the downloads. `tests/run` runs this."""

import plistlib
import re
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = b"This stands in for a release build."
SERVER = b"This stands in for the server."
PAGE = b"This stands in for the page."


class Downloads(unittest.TestCase):
    def unpack(self, target: str) -> Path:
        """Packs made-up parts for this target, and gives the folder that a player would find in the download."""
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        program = Path(scratch.name, "bnv2")
        for path, content in ((program, PROGRAM), (program.with_name("bnv2-server"), SERVER)):
            path.write_bytes(content)
            path.chmod(0o755)
        site = Path(scratch.name, "site")
        site.mkdir()
        (site / "index.html").write_bytes(PAGE)
        options = ["--target", target, "--binary", str(program), "--site", str(site), "--out", scratch.name]
        packed = subprocess.check_output([sys.executable, ROOT / "packaging/archive", *options], text=True).strip()
        with tarfile.open(packed) as archive:
            archive.extractall(scratch.name)
        return Path(packed.removesuffix(".tar.gz"))

    @unittest.skipIf(sys.platform == "darwin", "codesign wants a real program")
    def test_a_mac_gets_an_app_that_may_use_the_local_network(self) -> None:
        folder = self.unpack("aarch64-apple-darwin")
        contents = folder / "Batalla Naval.app/Contents"
        info = plistlib.loads((contents / "Info.plist").read_bytes())
        program = contents / "MacOS" / info["CFBundleExecutable"]
        self.assertEqual(program.read_bytes(), PROGRAM)
        self.assertTrue(program.stat().st_mode & 0o100)
        self.assertTrue((folder / "bnv2").samefile(program))

        icon = (contents / "Resources" / info["CFBundleIconFile"]).read_bytes()
        self.assertEqual((icon[:4], int.from_bytes(icon[4:8], "big")), (b"icns", len(icon)))

        source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.rs"))
        services = set(re.findall(r'"(_[\w-]+\._(?:tcp|udp))\.local\."', source))
        self.assertEqual(set(info["NSBonjourServices"]), services)

    def test_linux_gets_the_game_the_server_and_the_site_with_the_licences_of_each(self) -> None:
        folder = self.unpack("x86_64-unknown-linux-gnu")
        self.assertEqual((folder / "bnv2").read_bytes(), PROGRAM)
        self.assertEqual((folder / "bnv2-server").read_bytes(), SERVER)
        self.assertTrue((folder / "bnv2-server").stat().st_mode & 0o100)
        self.assertEqual((folder / "web/index.html").read_bytes(), PAGE)

        licences = (folder / "THIRD-PARTY-LICENSES.txt").read_text(encoding="utf-8")
        self.assertIn("Sam Lantinga", licences, "the author of SDL's table of gamepads")
        self.assertIn("\nrlimit ", licences, "a crate that only the server has")
        self.assertIn("\nwasm-bindgen ", licences, "a crate that only the site has")


if __name__ == "__main__":
    unittest.main()
