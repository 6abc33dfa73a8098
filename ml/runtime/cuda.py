"""Whether CTranslate2 can really compute on a GPU.

It sees a GPU through the driver alone, and only looks for cuBLAS 12 at its first product.
PyTorch's wheel brings cuBLAS 13, so a worker could start well and then fail every job.
"""

import ctypes
import sys
from contextlib import suppress
from importlib import metadata

# In this order, or cuBLAS may bind to another version's cublasLt.
LIBRARIES = (
    ("cublasLt64_12.dll", "cublas64_12.dll")
    if sys.platform == "win32"
    else ("libcublasLt.so.12", "libcublas.so.12")
)


def has_gpu() -> bool:
    import ctranslate2

    return bool(ctranslate2.get_cuda_device_count())


def load_cublas() -> bool:
    """Once it is loaded, CTranslate2 finds it by name. pip's copy is on no search path."""
    from_pip = {}
    with suppress(metadata.PackageNotFoundError):
        from_pip = {file.name: file.locate() for file in metadata.files("nvidia-cublas-cu12") or ()}
    try:
        for name in LIBRARIES:
            ctypes.CDLL(str(from_pip.get(name, name)))
    except OSError:
        return False
    return True
