"""Every finding code, a module for each family."""

from cardforge.model.codes.designing import *  # noqa: F403
from cardforge.model.codes.effects import *  # noqa: F403
from cardforge.model.codes.layout import *  # noqa: F403
from cardforge.model.codes.loading import *  # noqa: F403
from cardforge.model.codes.pictures import *  # noqa: F403
from cardforge.model.codes.printing import *  # noqa: F403
from cardforge.model.codes.rooms import *  # noqa: F403
from cardforge.model.codes.rules import *  # noqa: F403
from cardforge.model.codes.supply import *  # noqa: F403
from cardforge.model.codes.text import *  # noqa: F403
from cardforge.model.codes.translating import *  # noqa: F403
from cardforge.model.codes.vtt import *  # noqa: F403
