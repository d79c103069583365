<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="furniture" tilewidth="240" tileheight="200" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="240" height="200" source="../assets/furniture/armchair.svg"/>
 </tile>
 <tile id="1">
  <image width="240" height="200" source="../assets/furniture/desk.svg"/>
 </tile>
 <tile id="2">
  <image width="240" height="200" source="../assets/furniture/dining-table.svg"/>
 </tile>
 <tile id="3">
  <image width="240" height="200" source="../assets/furniture/piano.svg"/>
 </tile>
 <tile id="4">
  <image width="240" height="200" source="../assets/furniture/plant.svg"/>
 </tile>
 <tile id="5">
  <image width="240" height="200" source="../assets/furniture/pool-table.svg"/>
 </tile>
</tileset>
