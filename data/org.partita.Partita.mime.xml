<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-partita">
    <comment>Partita graph</comment>
    <comment xml:lang="ru">Граф Partita</comment>
    <comment xml:lang="zh_CN">Partita 图</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.partita.Partita"/>
    <glob pattern="*.partita"/>
    <magic>
      <match type="string" offset="1:16" value="&quot;format&quot;: &quot;partita&quot;"/>
    </magic>
  </mime-type>
</mime-info>
