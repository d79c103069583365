<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spaces" tilewidth="76" tileheight="76" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-down.svg"/>
 </tile>
 <tile id="1" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-left.svg"/>
 </tile>
 <tile id="2" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-right.svg"/>
 </tile>
 <tile id="3" type="footprint">
  <image width="60" height="60" source="../assets/house/spaces/footprint-up.svg"/>
 </tile>
 <tile id="4" type="passage">
  <image width="76" height="76" source="../assets/house/spaces/passage-moon.svg"/>
 </tile>
 <tile id="5" type="passage">
  <image width="76" height="76" source="../assets/house/spaces/passage-star.svg"/>
 </tile>
 <tile id="6" type="start">
  <image width="60" height="60" source="../assets/house/spaces/start-green.svg"/>
 </tile>
 <tile id="7" type="start">
  <image width="60" height="60" source="../assets/house/spaces/start-mustard.svg"/>
 </tile>
 <tile id="8" type="start">
  <image width="60" height="60" source="../assets/house/spaces/start-peacock.svg"/>
 </tile>
 <tile id="9" type="start">
  <image width="60" height="60" source="../assets/house/spaces/start-plum.svg"/>
 </tile>
 <tile id="10" type="start">
  <image width="60" height="60" source="../assets/house/spaces/start-scarlet.svg"/>
 </tile>
 <tile id="11" type="start">
  <image width="60" height="60" source="../assets/house/spaces/start-white.svg"/>
 </tile>
 <tile id="12" type="white">
  <image width="60" height="60" source="../assets/house/spaces/white.svg"/>
 </tile>
 <tile id="13" type="yellow">
  <image width="60" height="60" source="../assets/house/spaces/yellow.svg"/>
 </tile>
</tileset>
