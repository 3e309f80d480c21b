class Error(RuntimeError):
    """The driver failed, or there is no device. `status` is OpenCL's error code."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class UnsupportedError(Error):
    """The device lacks what the call needs, such as double precision. Nothing was written."""
