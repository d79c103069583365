<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spaces" tilewidth="76" tileheight="76" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="door">
  <image width="64" height="64" source="../assets/house/spaces/door-down.svg"/>
 </tile>
 <tile id="1" type="door">
  <image width="64" height="64" source="../assets/house/spaces/door-left.svg"/>
 </tile>
 <tile id="2" type="door">
  <image width="64" height="64" source="../assets/house/spaces/door-right.svg"/>
 </tile>
 <tile id="3" type="door">
  <image width="64" height="64" source="../assets/house/spaces/door-up.svg"/>
 </tile>
 <tile id="4" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-down.svg"/>
 </tile>
 <tile id="5" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-left.svg"/>
 </tile>
 <tile id="6" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-right.svg"/>
 </tile>
 <tile id="7" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-up.svg"/>
 </tile>
 <tile id="8" type="passage">
  <properties>
   <property name="shut" type="file" value="../assets/house/spaces/passage-moon-shut.svg"/>
  </properties>
  <image width="76" height="76" source="../assets/house/spaces/passage-moon.svg"/>
 </tile>
 <tile id="9" type="passage">
  <properties>
   <property name="shut" type="file" value="../assets/house/spaces/passage-star-shut.svg"/>
  </properties>
  <image width="76" height="76" source="../assets/house/spaces/passage-star.svg"/>
 </tile>
 <tile id="10" type="footprint">
  <image width="64" height="64" source="../assets/house/spaces/square.svg"/>
 </tile>
 <tile id="11" type="footprint">
  <image width="64" height="64" source="../assets/house/spaces/square-2.svg"/>
 </tile>
 <tile id="12" type="start">
  <properties>
   <property name="character" value="green"/>
  </properties>
  <image width="60" height="60" source="../assets/house/spaces/start-green.svg"/>
 </tile>
 <tile id="13" type="start">
  <properties>
   <property name="character" value="mustard"/>
  </properties>
  <image width="60" height="60" source="../assets/house/spaces/start-mustard.svg"/>
 </tile>
 <tile id="14" type="start">
  <properties>
   <property name="character" value="peacock"/>
  </properties>
  <image width="60" height="60" source="../assets/house/spaces/start-peacock.svg"/>
 </tile>
 <tile id="15" type="start">
  <properties>
   <property name="character" value="plum"/>
  </properties>
  <image width="60" height="60" source="../assets/house/spaces/start-plum.svg"/>
 </tile>
 <tile id="16" type="start">
  <properties>
   <property name="character" value="scarlet"/>
  </properties>
  <image width="60" height="60" source="../assets/house/spaces/start-scarlet.svg"/>
 </tile>
 <tile id="17" type="start">
  <properties>
   <property name="character" value="white"/>
  </properties>
  <image width="60" height="60" source="../assets/house/spaces/start-white.svg"/>
 </tile>
 <tile id="18" type="white">
  <image width="60" height="60" source="../assets/house/spaces/white.svg"/>
 </tile>
 <tile id="19" type="yellow">
  <image width="60" height="60" source="../assets/house/spaces/yellow.svg"/>
 </tile>
</tileset>
