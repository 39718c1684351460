<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/partita/Partita/web">
    <file>answer-line.js</file>
    <file>bars-view.js</file>
    <file>exercise.js</file>
    <file>graph-view.js</file>
    <file>hand-in.js</file>
    <file>loads.js</file>
    <file>main.js</file>
    <file>placement.js</file>
    <file>work.js</file>
    <file>page.css</file>
    <file>page.html</file>
  </gresource>
</gresources>
