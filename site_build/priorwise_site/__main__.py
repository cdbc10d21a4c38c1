"""`python -m priorwise_site`, for where the `priorwise` script is not on the path."""

from priorwise_site.cli import main

raise SystemExit(main())
