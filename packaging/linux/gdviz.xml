<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gdviz">
    <comment>gdviz experiment</comment>
    <comment xml:lang="it">Esperimento di gdviz</comment>
    <sub-class-of type="application/json"/>
    <icon name="gdviz"/>
    <glob pattern="*.gdviz"/>
  </mime-type>
</mime-info>
