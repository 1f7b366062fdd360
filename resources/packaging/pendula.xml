<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pendula">
    <comment>Pendula scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="pendula"/>
    <glob pattern="*.pendula"/>
  </mime-type>
</mime-info>
