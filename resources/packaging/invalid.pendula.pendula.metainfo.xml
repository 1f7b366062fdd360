<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id and the home page need a domain. The project has none, and nobody can own this one. -->
  <id>invalid.pendula.pendula</id>
  <name>Pendula</name>
  <summary>Pendulums for the classroom, from one link to chaos in five</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Pendula takes a class from timing one pendulum to measuring chaos in three. Grab a bob, let go,
      rewind to the moment two paths parted, and put that picture on a worksheet.
    </p>
    <p>
      It has measuring tools, a notebook and lessons, and exports pictures, video and tables. It
      works by mouse, keyboard or touch, and needs no network.
    </p>
  </description>
  <url type="homepage">https://pendula.invalid/</url>
  <launchable type="desktop-id">pendula.desktop</launchable>
  <provides>
    <binary>pendula</binary>
    <binary>pendula-cli</binary>
    <mediatype>application/x-pendula</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
