name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git gh python3-venv
      - uses: actions/checkout@v4
      - name: Compare the tag with the version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - name: Build the packages
        run: |
          python3 -m venv /opt/packagers
          /opt/packagers/bin/pip install scikit-build-core build auditwheel patchelf twine
          PATH=$PATH:/opt/packagers/bin scripts/package
      - name: Try them
        run: scripts/test --filter packages -Ddist="$PWD/dist"
      - name: Add the source of the C library that the program holds
        working-directory: dist
        run: |
          sed -i 's/^Types: deb$/Types: deb deb-src/' /etc/apt/sources.list.d/debian.sources
          apt-get update
          version=$(dpkg-query --show libc6-dev | cut -f2)
          apt-get source --download-only "glibc=$version"
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes dist/*
