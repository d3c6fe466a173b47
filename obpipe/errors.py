"""The errors that obpipe reports to its users, each as one message without a traceback."""


class ObpipeError(Exception):
    """Something that the user can put right."""


class InputError(ObpipeError):
    """A file or document cannot be read, or breaks a limit."""


class OutputError(ObpipeError):
    """A result cannot be written."""


class UsageError(ObpipeError):
    """An option, setting or pipeline makes no sense."""


class RuleError(UsageError):
    """A rule or pattern is malformed."""
