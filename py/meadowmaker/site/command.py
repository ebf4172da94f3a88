"""The options and actions behind `publish.py`, `meadow-maker play` and `meadow-maker publish`."""

import argparse
import contextlib
from pathlib import Path

from meadowmaker.errors import InputError
from meadowmaker.site.build import build_site
from meadowmaker.site.output import write_folder, write_zip
from meadowmaker.site.packs import with_packs
from meadowmaker.site.preview import PreviewServer
from meadowmaker.site.responder import Responder
from meadowmaker.site.sources import Files, read_sources


def add_play_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=8000, help="port to serve on; 0 takes any (default: 8000)"
    )
    parser.add_argument(
        "--server", metavar="URL", help="a game server, for playing Harvest Hollow online"
    )
    parser.add_argument(
        "--pack",
        type=Path,
        action="append",
        default=[],
        metavar="WHEEL",
        help="a content pack to add to the farm; may be given more than once",
    )
    parser.set_defaults(serve=True, out=None, zip=None)


def add_publish_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="FOLDER", help="where to write the site (default: dist)"
    )
    parser.add_argument("--zip", type=Path, metavar="FILE", help="write a zip, as for itch.io")
    parser.add_argument("--serve", action="store_true", help="serve the site on this computer")
    add_play_arguments(parser)
    parser.set_defaults(serve=False)


def run(arguments: argparse.Namespace) -> None:
    site = build_site(
        game_server=arguments.server, sources=with_packs(read_sources(), arguments.pack)
    )
    folder = arguments.out or (None if arguments.serve or arguments.zip else Path("dist"))
    try:
        if folder:
            write_folder(site, folder)
            print(f"Wrote {len(site)} files to {folder}")
        if arguments.zip:
            write_zip(site, arguments.zip)
            print(f"Wrote {arguments.zip}")
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename or 'the site'}: {error.strerror}."
        ) from None
    if arguments.serve:
        _serve(site, arguments.port)


def _serve(site: Files, port: int) -> None:
    with PreviewServer(Responder(site), port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Meadow Maker is at {server.url}\nPress Ctrl+C to stop.", flush=True)
        server.serve_forever()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)
