<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bnv2-replay">
    <comment>Batalla Naval replay</comment>
    <comment xml:lang="es">Repetición de Batalla Naval</comment>
    <icon name="bnv2"/>
    <glob pattern="*.replay"/>
    <magic><match type="string" offset="0" value="KEYS"/></magic>
  </mime-type>
</mime-info>
