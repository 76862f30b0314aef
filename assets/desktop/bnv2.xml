<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bnv2-replay">
    <comment>Batalla Naval replay</comment>
    <comment xml:lang="es">Repetición de Batalla Naval</comment>
    <icon name="bnv2"/>
    <glob pattern="*.replay"/>
    <!-- KEYS, a version below 16, and the three reserved bytes. No text has those. -->
    <magic>
      <match type="string" offset="0" value="KEYS">
        <match type="big32" offset="4" value="0x00000000" mask="0xF0FFFFFF"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
