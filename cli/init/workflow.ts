/** Checks every push and pull request, and publishes the default branch to GitHub Pages. */
export const WORKFLOW = `# To publish, set the repository's Settings > Pages > Source to "GitHub Actions".
name: Tableread

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm install
      - run: npx --no tableread check . --strict --format github
      - run: npx --no tableread test .
      - run: npx --no tableread prove .
      - run: npx --no tableread build . --out site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: check
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: \${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
`;
