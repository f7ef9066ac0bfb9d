import pytest

from patience.storage.folder import Folder
from patience.storage.keeper import Keeper


@pytest.fixture
def reopen(data):
    """Each call is a fresh launch on the same folder."""
    folders = []

    def reopen():
        for folder in folders:
            folder.close()
        folders.append(Folder(data))
        assert folders[-1].claim()
        return Keeper(folders[-1])

    yield reopen
    for folder in folders:
        folder.close()
