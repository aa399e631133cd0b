"""A program that turns SVG into PNG. It imports nothing of Bug Party, so that it starts quickly.

resvg holds Python's interpreter lock while it works, which can be half a second for a large
board. In a thread that would stop every table of a server, so it has a process to itself.

Each message, in either direction, is its length in four bytes and then the SVG or the PNG.
"""

import signal
import sys

LENGTH_BYTES = 4


def rasterise(svg: str) -> bytes:
    from resvg_py import svg_to_bytes

    return svg_to_bytes(svg_string=svg, skip_system_fonts=True)


def main() -> None:
    from resvg_py import svg_to_bytes

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when its input does.
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    while length := requests.read(LENGTH_BYTES):
        svg = requests.read(int.from_bytes(length)).decode()
        png = svg_to_bytes(svg_string=svg, skip_system_fonts=True)
        answers.write(len(png).to_bytes(LENGTH_BYTES) + png)
        answers.flush()


if __name__ == "__main__":
    main()
