"""The authors' blocks, as a Python-Markdown extension that knows nothing of MkDocs."""

from priorwise_site.blocks.document import Place
from priorwise_site.blocks.extension import PriorwiseExtension
from priorwise_site.blocks.site import Site
from priorwise_site.blocks.widgets import Quiz

__all__ = ["Place", "PriorwiseExtension", "Quiz", "Site"]
