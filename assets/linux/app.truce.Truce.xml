<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-truce">
    <comment>Truce run or world</comment>
    <glob pattern="*.truce"/>
  </mime-type>
</mime-info>
