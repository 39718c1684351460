<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.partita.Partita" path="/org/partita/Partita/">
    <key name="window-size" type="(ii)">
      <default>(1200, 780)</default>
      <summary>The size of the last window that was closed</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether that window was maximized</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light, dark, or as the system prefers</summary>
    </key>
    <key name="show-labels" type="b">
      <default>true</default>
      <summary>Whether graphs show names, weights and processor numbers</summary>
    </key>
    <key name="show-introduction" type="b">
      <default>true</default>
      <summary>Whether to say what circles, lines, colours and bars are</summary>
    </key>
    <key name="lesson-progress" type="a{su}">
      <default>{}</default>
      <summary>For each lesson that was begun, the furthest scene that was shown</summary>
    </key>
    <key name="practice-progress" type="a(uu)">
      <default>[]</default>
      <summary>For each level of practice, the present puzzle and how many are solved</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of recently used files, newest first</summary>
    </key>
  </schema>
</schemalist>
