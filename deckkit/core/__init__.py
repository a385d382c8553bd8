"""What every other package uses: problems, files, units, language tags, limits and workers."""
