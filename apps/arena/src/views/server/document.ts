import { script, style } from "#page-bundle";

/** A whole page. Its script runs once the document is read, so a report appends its data to this. */
export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ferz arena</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<script type="module">${script}</script>
<div id="page"><noscript>This page needs JavaScript.</noscript></div>
`;
