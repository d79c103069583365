<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes of the project file, for Tiled 1.8. -->
<objecttypes>
 <objecttype name="carpet" color="#14707a">
  <property name="colour" type="color"/>
  <property name="width" type="int"/>
 </objecttype>
 <objecttype name="centre" color="#7c4a9e"/>
 <objecttype name="deck" color="#2f6fba"/>
 <objecttype name="door" color="#b9773f">
  <property name="room" type="object"/>
 </objecttype>
 <objecttype name="footprint" color="#7fe0d6">
  <property name="link1" type="object"/>
  <property name="link2" type="object"/>
  <property name="link3" type="object"/>
  <property name="link4" type="object"/>
 </objecttype>
 <objecttype name="furniture" color="#5c3826"/>
 <objecttype name="gather" color="#3d9456"/>
 <objecttype name="label" color="#fbf0d9"/>
 <objecttype name="link" color="#ee6a4a"/>
 <objecttype name="passage" color="#4a3563">
  <property name="shut" type="file"/>
  <property name="to" type="object"/>
 </objecttype>
 <objecttype name="pouch" color="#f7849c"/>
 <objecttype name="room" color="#b23a48"/>
 <objecttype name="start" color="#d63a45">
  <property name="character" type="string"/>
  <property name="link1" type="object"/>
  <property name="link2" type="object"/>
  <property name="link3" type="object"/>
  <property name="link4" type="object"/>
 </objecttype>
 <objecttype name="white" color="#ffffff">
  <property name="link1" type="object"/>
  <property name="link2" type="object"/>
  <property name="link3" type="object"/>
  <property name="link4" type="object"/>
 </objecttype>
 <objecttype name="yellow" color="#f2b84b">
  <property name="link1" type="object"/>
  <property name="link2" type="object"/>
  <property name="link3" type="object"/>
  <property name="link4" type="object"/>
 </objecttype>
</objecttypes>
