"""Downloads an address into a file, or fails with one line that says why."""

import shutil
import sys
from http.client import HTTPException
from urllib.request import urlopen


def fetch(address: str, path: str) -> None:
    with urlopen(address, timeout=60) as answer, open(path, "wb") as file:
        shutil.copyfileobj(answer, file)
        promised = answer.headers["Content-Length"]
        if promised is not None and file.tell() != int(promised):
            sys.exit(f"only {file.tell()} of {promised} bytes arrived")


try:
    fetch(sys.argv[1], sys.argv[2])
except (OSError, ValueError, HTTPException) as error:
    sys.exit(str(error))
