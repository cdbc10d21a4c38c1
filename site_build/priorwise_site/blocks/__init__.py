"""The authors' blocks, as a Python-Markdown extension that knows nothing of MkDocs."""

from priorwise_site.blocks.extension import PriorwiseExtension
from priorwise_site.blocks.records import Language, Place, Quiz
from priorwise_site.blocks.site import Site, built_in_catalogue

__all__ = ["Language", "Place", "PriorwiseExtension", "Quiz", "Site", "built_in_catalogue"]
