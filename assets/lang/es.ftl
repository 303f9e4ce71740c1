### Translated from English by a language model.

achievement-first_camp = Humo en el vado
    .about = Cumple un objetivo.
achievement-boss = Torres más altas
    .about = Vence a un jefe.
achievement-three_camps = Lejos de casa
    .about = Cumple tres objetivos en una cabalgada.
achievement-first_rout = Huyen
    .about = Pon en desbandada a un regimiento.
achievement-thousand = Un día largo
    .about = Derrota a { $goal } en una cabalgada.
achievement-first_chest = Bajo la lámina
    .about = Abre un gran cofre.
    .trick = Unas rascadas cortas por el centro revelan más que una larga.
achievement-hundred = Comandante de cien
    .about = Lidera a { $goal } guerreros.
achievement-evolution = Obra maestra
    .about = Evoluciona un arma.
achievement-victory = Kan de kanes
    .about = Gana la historia.
achievement-silver = Ruta de la seda
    .about = Gana { $goal } de plata en total.
achievement-trample = Huellas de cascos
    .about = Arrolla a { $goal } en total.
achievement-keen = Flecha del parto
    .about = Derrota a { $goal } con golpes críticos en una cabalgada.
achievement-veteran = Trenza gris
    .about = Alcanza el nivel { $goal }.
    .trick = Veta pronto lo que nunca te servirá: todas las ofertas siguientes serán mejores.
achievement-keshik = Keshik
    .about = Lidera a { $goal } guerreros.
achievement-tumen = Tümen
    .about = Derrota a { $goal } en una cabalgada.
    .trick = Los que huyen en desbandada dan el doble de experiencia si los alcanzas.
achievement-arsenal = Cuatro vientos
    .about = Evoluciona cuatro armas en una cabalgada.
    .trick = Una pasiva que evoluciona una de tus armas se ofrece tres veces más, desde el nivel 2 del arma.
achievement-bosses = Poste de trofeos
    .about = Vence a { $goal } jefes en total.
achievement-five_wins = Dinastía
    .about = Gana cinco cabalgadas.
achievement-hard_victory = Eterno cielo azul
    .about = Gana en Difícil.
    .trick = Galopar reduce a la mitad todo golpe, salvo el de pica. Nunca luches parado.
achievement-daily = Madrugador
    .about = Gana una cabalgada diaria.
    .trick = La cabalgada diaria incluye todas las armas y reliquias, incluso las bloqueadas.
achievement-endless = Sin horizonte
    .about = Cabalga durante veinte minutos.
    .trick = En Sin fin, la segunda vuelta a los caminos trae el doble de ejército que la primera.
achievement-legend = Historia secreta
    .about = Derrota a { $goal } en total.
    .trick = Aleja la vista en Horda: se simula todo el millón, uno por uno.
achievement-routs = Tu fama te precede
    .about = Pon en desbandada a { $goal } regimientos en total.
achievement-more_routs = Azote
    .about = Pon en desbandada a { $goal } regimientos en total.
achievement-most_routs = Viento en la hierba
    .about = Pon en desbandada a { $goal } regimientos en total.
    .trick = Rompe primero el regimiento más débil: su huida desmoraliza a sus vecinos.
achievement-captains = Cazaestandartes
    .about = Derrota a { $goal } capitanes en total.
    .trick = Los exploradores apuntan a los estandartes, y una línea sin estandarte no tarda en huir.
achievement-more_captains = Tienda de estandartes
    .about = Derrota a { $goal } capitanes en total.
achievement-finds = Fuera del camino
    .about = Consigue { $goal } hallazgos en total.
achievement-more_finds = Cada rincón
    .about = Consigue { $goal } hallazgos en total.
achievement-most_finds = Cartógrafo
    .about = Consigue { $goal } hallazgos en total.
    .trick = Puedes atraer lejos a la guardia de un hallazgo. Luego vuelve dando un rodeo.
achievement-chests = Ladrón de tumbas
    .about = Abre { $goal } grandes cofres en total.
achievement-more_chests = Tesoro
    .about = Abre { $goal } grandes cofres en total.
    .trick = El mercader te guarda lo que reservas hasta que puedas pagarlo.
achievement-relics = Bien cargado
    .about = Lleva { $goal } reliquias en una cabalgada.
    .trick = Solo se ofrecen reliquias útiles para tu equipo: si te especializas, saldrán las tuyas.
achievement-burned = Hierba negra
    .about = Derrota a { $goal } con fuego en total.
achievement-more_burned = Leguas de ceniza
    .about = Derrota a { $goal } con fuego en total.
    .trick = El fuego corre con el viento. Prende la hierba por donde sopla hacia un regimiento y se desordenará.
achievement-warband = Por mano ajena
    .about = Haz que tu hueste derrote a { $goal } en total.
achievement-more_warband = General
    .about = Haz que tu hueste derrote a { $goal } en total.
    .trick = Una carga desde un escondite golpea dos veces y media más fuerte. Envía un ala a la hierba alta.
achievement-fords = Pies mojados
    .about = Defiende { $goal } vados en total.
achievement-more_fords = Guardián del vado
    .about = Defiende { $goal } vados en total.
achievement-herds = Pastor
    .about = Lleva { $goal } manadas a casa en total.
achievement-more_herds = Diez mil cascos
    .about = Lleva { $goal } manadas a casa en total.
    .trick = Los exploradores reúnen por ti los caballos sueltos.
achievement-caravans = Peaje
    .about = Asalta { $goal } caravanas en total.
achievement-more_caravans = Fin de la ruta de la seda
    .about = Asalta { $goal } caravanas en total.
    .trick = Los guardias siguen a su caravana. Aléjalos y vuelve por los carros.
achievement-messengers = Sin noticias
    .about = Atrapa a los mensajeros { $goal } veces en total.
achievement-sieges = Leña
    .about = Quema { $goal } trenes de asedio en total.
achievement-camps = Libertador
    .about = Cumple { $goal } objetivos en total.
achievement-spender = Sin nada propio
    .about = Gasta { $goal } de plata con los mercaderes en total.
achievement-rank_1 = Comandante de diez
    .about = Gana en rango 1.
    .trick = Los rayos prenden la hierba alta. Evítala en las tormentas.
achievement-rank_3 = Comandante de mil
    .about = Gana en rango 3.
achievement-rank_6 = Mariscal
    .about = Gana en rango 6.
    .trick = Los tamborileros van en la última fila: otra razón para dar un rodeo.
achievement-rank_10 = Gran Kan
    .about = Gana en rango 10.
    .trick = Ya no queda nada que enseñarte.
achievement-win_saran = La leyenda de Saran
    .about = Gana con Saran.
    .trick = Una carga cuesta abajo golpea mucho más fuerte. Toma antes el terreno alto.
achievement-win_bataar = La leyenda del Viejo Bataar
    .about = Gana con el Viejo Bataar.
    .trick = Los guardias pesados aguantan donde otros ceden.
achievement-win_altan = La leyenda de Altan
    .about = Gana con Altan.
    .trick = Desde terreno alto, un arco llega hasta un 50% más lejos.
achievement-win_jochi = La leyenda de Jochi
    .about = Gana con Jochi.
    .trick = Un regimiento que te persigue se desordena, y sus picas dejan de servir.
achievement-win_khutulun = La leyenda de Khutulun
    .about = Gana con Khutulun.
    .trick = Un golpe pesado atraviesa la armadura de un catafracto.
achievement-win_teb = La leyenda de Teb
    .about = Gana con Teb.
    .trick = Un regimiento se desordena en un vado. Atácalo ahí.
achievement-win_yusuf = La leyenda de Yusuf
    .about = Gana con Yusuf.
    .trick = Los caballos no cargan contra camellos, pero a una salva le dan igual.
achievement-win_oyuna = La leyenda de Oyuna
    .about = Gana con Oyuna.
    .trick = Los que van a pie necesitan un vado. Cruza a nado y se disgregarán.
achievement-win_gombo = La leyenda de Gombo
    .about = Gana con Gombo.
    .trick = Un cuadro no tiene flancos, pero apenas se mueve. Déjalo plantado.

cards-title = Rasca y gana
cards-mix = de todo
cards-topic-learnt = { $learnt } de { $total }
cards-topic-learnt-best = { $learnt } de { $total } · récord { $best }
cards-show-learnt = Lo que has aprendido
cards-own-deck = Tu propio mazo es un archivo CSV con las columnas emoji y word. Suéltalo aquí o ejecuta keshik cards --deck ARCHIVO.
cards-font-lacks = Ninguna fuente tiene U+{ $code }, necesario para `{ $word }`. Instala una fuente para su escritura.
cards-number = Tarjeta { $number } de { $total }
cards-lives-and-score =
    { $lives ->
        [0] Sin vidas · puntos: { $score }
        [1] Última vida · puntos: { $score }
       *[other] { $lives } vidas · puntos: { $score }
    }
cards-unit-points = puntos
cards-won = { $unit } de premio
cards-on-offer = { $unit } en juego
cards-hint =
    Arrastra para rascar, o guía la moneda con flechas
    o stick y pulsa Intro. Mayús la levanta.
cards-scratch-first = Rasca antes
cards-missed = Fallo
cards-take = Cobrar
cards-next = Siguiente
cards-score =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
cards-named = Aciertos: { $named } de { $played } · Récord { $best }
cards-named-new-best = Aciertos: { $named } de { $played } · ¡Nuevo récord!
cards-missed-nothing = No has fallado ninguna.
cards-missed-some = Estas saldrán más a menudo. Pulsa una para oírla.
cards-play-again = Otra vez
cards-another-topic = Otro tema
cards-learnt =
    { $total ->
        [one] { $learnt } de { $total } palabra aprendida
       *[other] { $learnt } de { $total } palabras aprendidas
    }
cards-to-practise = { $count } por practicar, en rojo. Pulsa una palabra para oírla.
cards-page = Página { $page } de { $pages }
cards-none-met = Juega una ronda y aquí se reunirán las palabras que encuentres.
cards-speech-failed = El sistema no pudo hablar en { $voice }. Para oír estas palabras, añade una voz de ese idioma a speech-dispatcher.
cards-speech-no-voice = Para oír las palabras, añade una voz de { $voice } en los ajustes de voz del sistema.
cards-speech-missing = Para oír las palabras, instala espeak-ng o speech-dispatcher.

weapon-bow = Arco de cuerno
    .about = Dispara al enemigo más cercano o adonde apuntes. Doble de daño hacia atrás, al galope.
    .counts = Flechas
    .evolution = Tormenta parta
    .evolved = Las flechas disparadas hacia atrás al galope se dividen en dos.
weapon-lance = Lanza
    .about = Atraviesa a los que tienes delante. Necesita galope: ve contra ellos.
    .counts = Enemigos
    .evolution = Centella
    .evolved = De cada hombre atravesado puede saltar un rayo.
weapon-sabre = Sable
    .about = Corta por tu flanco. Pasa a su lado, cerca y deprisa.
    .counts = Tajos
    .evolution = Luna creciente
    .evolved = Un tajo puede lanzar una hoja a través de las filas.
weapon-lasso = Lazo
    .about = Toma impulso al girar. Junta a todos los que quedan dentro de tu giro.
    .counts = Lazadas
    .evolution = La gran cacería
    .evolved = Enreda a todos los que atrapa.
weapon-fire = Flechas de fuego
    .about = Prenden la hierba. Lleva a tus perseguidores por las llamas.
    .counts = Flechas
    .evolution = Fuego estepario
    .evolved = Quien cruza las llamas se las lleva consigo.
weapon-falcon = Halcón
    .about = Cae sobre los enemigos más grandes. Aléjate: un vuelo largo hace hasta el doble de daño.
    .counts = Halcones
    .evolution = Águilas reales
    .evolved = Las víctimas del águila huyen de miedo.
weapon-caltrops = Abrojos
    .about = Suelta espinas tras de ti al galopar. Huye y cruza tu propio rastro.
    .counts = Puñados
    .evolution = Campo de espinas
    .evolved = Las espinas causan sangrado.
weapon-whistle = Flecha silbante
    .about = Vuela hacia donde mira tu caballo y lo atraviesa todo. Ponlos en fila.
    .counts = Flechas
    .evolution = La señal del kan
    .evolved = Su silbido desmoraliza a cada regimiento que atraviesa.
weapon-cord = Cuerda de caza
    .about = Unas estacas marcan tu rastro. Cierra el cerco para golpear y enredar a los de dentro. Al acabarse la cuerda, el cerco se cierra solo.
    .counts = Segundos de cuerda
    .evolution = Anillo de fuego
    .evolved = El cerco prende fuego a todos los de dentro.
weapon-stampede = Estampida
    .about = Caballos sueltos corren ante ti y lo arrasan todo. Galopa recto para reunirlos.
    .counts = Caballos
    .evolution = Manada del viento
    .evolved = Al final de su carrera, los caballos giran y vuelven.
weapon-war_drums = Timbales
    .about = Su redoble desmoraliza a quien lo oye. Cabalga a lo largo del frente de un regimiento.
    .counts = Redobles
    .evolution = Trueno de guerra
    .evolved = Algunos huyen en cuanto lo oyen.
weapon-axe = Hacha arrojadiza
    .about = Corta a la ida y a la vuelta. Cabalga de modo que queden entre ella y tú.
    .counts = Hachas
    .evolution = Torbellino
    .evolved = Cada hacha gira a tu alrededor cuando la recoges.
weapon-thunder = Piedra celeste
    .about = El rayo salta de hombre en hombre. Cae más a menudo en terreno alto.
    .counts = Enemigos
    .evolution = Ira del cielo
    .evolved = El rayo aturde y prende la hierba.
weapon-flail = Mangual
    .about = Gira a tu alrededor al final de su cadena. Mantenlos a esa distancia.
    .counts = Cabezas
    .evolution = Lucero del alba
    .evolved = Cada golpe puede lanzar una chispa a otro enemigo.
weapon-hounds = Sabuesos
    .about = Cazan solos y sus mordiscos causan sangrado. No se alejan de ti: sigue cerca del combate.
    .counts = Sabuesos
    .evolution = Lobos azules
    .evolved = Los mordiscos inmovilizan.
weapon-crossbow = Ballesta de asedio
    .about = Un virote atraviesa toda una fila. Recarga tres veces más rápido si te paras.
    .counts = Virotes
    .evolution = Lanza de fuego
    .evolved = El virote puede estallar en llamas en cada hombre que atraviesa.
weapon-javelin = Jabalinas
    .about = Se lanzan al galope contra estandartes y jefes. Pasa junto al capitán.
    .counts = Jabalinas
    .evolution = Estandarte del kan
    .evolved = Cada una queda clavada y asusta a los de alrededor.
weapon-mace = Maza
    .about = Sacude el suelo a tu alrededor. Frena en seco el galope para golpear antes.
    .counts = Golpes
    .evolution = Terremoto
    .evolved = El suelo queda roto y daña a quien lo cruza.
weapon-bolas = Boleadoras
    .about = Derriban a quien te persigue y saltan al siguiente. Deja que te sigan.
    .counts = Boleadoras
    .evolution = Red del cielo
    .evolved = Cada golpe junta a los hombres de alrededor.
weapon-horn = Cuerno invernal
    .about = Una ráfaga enfría a todos ante ti. Suena más a menudo cuesta abajo.
    .counts = Ráfagas
    .evolution = Zud
    .evolved = Congela a los que ya están enfriados.

passive-horseshoes = Herraduras
    .about = Déjalos atrás y vuelve a espolear antes.
passive-bridle = Brida
    .about = Gira en menos espacio.
passive-heart = Corazón recio
    .about = Más salud.
passive-shield = Escudo de mimbre
    .about = Recibe los golpes por ti y se recarga mientras no te dan.
passive-thumb_ring = Anillo de arquero
    .about = Todas las armas golpean más a menudo.
passive-ricochet = Puntas romas
    .about = Flechas y boleadoras rebotan hacia otro enemigo.
passive-bodkins = Puntas de aguja
    .about = Las flechas de tu arco perforan.
passive-plunder = Alforjas
    .about = Más plata para los mercaderes y la ciudad.
passive-woodcraft = Montaraz
    .about = Cruza los bosques en línea recta y más rápido.
passive-whetstone = Piedra de afilar
    .about = Todas las armas golpean más fuerte.
passive-drums = Canto de guerra
    .about = Tus guerreros luchan con más fuerza.
passive-lodestone = Piedra imán
    .about = Atrae experiencia y plata desde más lejos.
passive-milk = Leche de yegua
    .about = Te curas mientras cabalgas.
passive-armour = Cota de escamas
    .about = Los golpes te dañan menos.
passive-quiver = Carcaj hondo
    .about = Uno más de todo lo que disparas, lanzas o envías.
passive-banner = Estandarte de crin
    .about = Se unen más guerreros y caen menos.

rider-temur = Temür
    .about = Hijo de un pastor, con el arco de su padre. Bueno en todo, si le das tiempo.
rider-saran = Saran
    .about = Ella no rodea: atraviesa. Una lanza, un caballo pesado y la espuela siempre lista.
rider-bataar = Viejo Bataar
    .about = Muy achacoso para luchar y muy orgulloso para quedarse en casa. Sus guerreros luchan por él.
rider-altan = Altan
    .about = La hija del halconero, en el poni más veloz del clan. Unos pocos golpes acaban con ella.
rider-jochi = Jochi el Zorro
    .about = Un cuatrero que nunca juega limpio. Deja abrojos y se lleva todo lo demás.
rider-khutulun = Khutulun
    .about = Se casará con quien la derribe. Así ha ganado diez mil caballos.
rider-teb = Teb
    .about = Un chamán de los bosques, a lomos de un reno. El cielo le debe un favor.
rider-yusuf = Yusuf
    .about = Un ingeniero de asedio del oeste. Su camello es lento, y su ballesta, más.
rider-oyuna = Oyuna
    .about = Lleva toda la vida cuidando ovejas y no ve mucha diferencia.
rider-gombo = Hermano Gombo
    .about = Un monje sobre un yak. Dice que no hace daño a nadie: solo toca los timbales.

boss-ogre = Bokh el Luchador
    .about = Da un pisotón y luego carga. Sal del anillo y apártate de la línea.
boss-huntress = La Madre Loba
    .about = Da vueltas y llama a los lobos. Ataja por su círculo y deja la jauría a tu hueste.
boss-mammoth = La Torre Andante
    .about = Gira despacio y lanza fuego. Quédate detrás.
boss-marshal = El Mariscal de Hierro
    .about = Casi nada le daña mientras resista un regimiento suyo. Ponlos antes en desbandada.
boss-riverlord = El Rey Garza
    .about = Casi nada le daña en el agua. Atráelo a tierra firme.
boss-firewitch = La Viuda de Ceniza
    .about = Quema el suelo, y con él a sus hombres. Hazla pasar entre ellos.
boss-falconer = El Señor de las Águilas
    .about = Se mantiene fuera de alcance. Acorrálalo contra un risco o dispara desde lo alto.
announce-rout = ¡Huyen!
boss-warlord = Khar Khan
    .about = Conoce todos los trucos de los demás. Guarda la espuela para su carga.
announce-surrounded = ¡Te rodean!
announce-cavalry = ¡Caballería!
announce-shield-wall = ¡Muro de escudos!
announce-wolves = ¡Lobos!
announce-pikes = ¡Picas!
announce-eagles = ¡Águilas!
announce-lancers = ¡Lanceros!
announce-giants = ¡Gigantes!

story-opening = Khar Khan llegó mientras estabas con las manadas. Ahora diez campamentos son suyos, y tu hermana está en uno de ellos.
story-ending = El estandarte negro yace en la nieve. Khulan cuenta dos veces a los guerreros y pone rumbo a Karakórum.
camp-willow_ford = Vado del Sauce
    .lines = Tu tío sale de la jaula y pregunta por qué has tardado tanto. Luego cuenta que se llevaron a Khulan al campamento del luchador, y que iba dando mordiscos.
camp-salt_lick = El Salegar
    .lines = Un salinero vio pasar el carro y oyó que dentro alguien contaba a los guardias en voz alta. El campamento del luchador es el siguiente, dice, y él no iría.
camp-marmot_hill = Cerro Marmota
    .lines = Nadie había derribado nunca a Bokh. Bajo su silla encuentras una de las botas rojas de Khulan. Las rodadas siguen hacia el este.
camp-bitter_well = El Pozo Amargo
    .lines = Obligaron a los cautivos a cavar en busca de agua. Dicen que una chica con una sola bota desató aquí cuarenta caballos, y la atraparon en el cuarenta y uno.
camp-red_cairn = Mojón Rojo
    .lines = Alguien ha añadido una piedra al mojón y, debajo, una tira de fieltro rojo. Los pastores no cruzan de noche el próximo valle: allí los lobos obedecen órdenes.
camp-wolf_hollow = Hoya del Lobo
    .lines = Los lobos se escabullen sin su madre. Ella ríe al entregar el arco: el Kan ha subido a las nieves y tiene una bestia que no te vas a creer.
camp-crane_water = Río de las Grullas
    .lines = Al barquero le pagaron con amenazas y habla con gusto. El Kan cruzó hace dos días con una jaula y un guardia con el pulgar vendado.
camp-larch_pass = Paso del Alerce
    .lines = De todos los valles bajan guerreros sin que nadie los llame. En la nieve hay huellas redondas, anchas como la puerta de una yurta, y al lado, la de una bota pequeña.
camp-nine_tails = Nueve Colas
    .lines = La retaguardia del Kan arroja sus estandartes. Su capitán solo pide que te lleves a la chica: no ha dejado de cantar desde el paso.
camp-black_standard = El Estandarte Negro
    .lines = Khulan ya ha forzado la cerradura. Toma su bota y tu arco de repuesto. «Lo tienes justo detrás», dice. «Intenta seguirme el ritmo».
    .companion = Khulan

ware-mutton_and_milk = Carnero y leche
ware-an_old_hand_advice = Consejo de veterano
ware-hired_riders = Guerreros a sueldo
ware-hired_guards = Guardias a sueldo
ware-hired_scouts = Exploradores a sueldo
ware-hired_lancers = Lanceros a sueldo
ware-airag = Odre de airag
ware-drill = Instrucción
ware-scroll = Pergamino maldito
ware-silk_shirt = Camisa de seda
ware-damascus_steel = Acero de Damasco
ware-remount = Caballo fresco
ware-knucklebones = Tabas
ware-fur_coat = Abrigo de piel

objective-camp = Toma un campamento
objective-caravan = Asalta una caravana
objective-herd = Lleva una manada a casa
objective-ford = Defiende un vado
objective-messenger = Atrapa a los mensajeros
objective-siege = Quema un tren de asedio
objective-warlord = Khar Khan
prize-archers = Arqueros montados
prize-lancers = Lanceros
prize-guards = Guardias pesados
prize-scouts = Exploradores
prize-silver = Plata
prize-levels = Niveles
find-guarded = Vence a su guardia o aléjala
find-mound = Túmulo
    .about = Un gran cofre
find-war_shrine = Altar de la guerra
find-wind_shrine = Altar del viento
find-clan_shrine = Altar de los clanes
find-herd = Manada salvaje
    .about = Cada caballo que atrapas es un recluta
find-clan = Clan amigo
    .about = Se te unen lanceros
find-spring = Manantial
find-relay = Posta
find-storyteller = Narrador
    .about = Un nivel
find-outpost = Puesto capturado
    .about = Sus guardias se te unen
find-salt_cart = Carro de sal
    .about = Plata
find-trader = Mercader errante

battle-random = Campo al azar
battle-open_field = Campo abierto
battle-crossing = El cruce
battle-horns = Los cuernos
battle-pass = El paso
battle-surrounded = Rodeados
battle-ice = Sobre el hielo

enemy-footman = Soldado de a pie
    .about = Una línea simple, sin nada que frene una carga.
enemy-shieldman = Escudero
    .about = Su escudo para casi todo golpe frontal. Rodéalo o lánzale una salva.
enemy-pikeman = Piquero
    .about = Cuanto más rápido des con su pica, peor. Atácalo por detrás, en un vado o tras una persecución.
enemy-axeman = Hachero
    .about = Lanza hacia donde te diriges. Cambia de rumbo.
enemy-firepot = Portafuegos
    .about = Estalla al caer. Derrótalo entre los suyos.
enemy-shaman = Chamán
    .about = Cura a los de alrededor. Derrótalo primero.
enemy-wolf = Lobo
    .about = La jauría corre a cortarte el paso. Da media vuelta.
enemy-eagle = Águila
    .about = Ni el agua ni los riscos la frenan, pero gira muy abierto. Gira cerrado.
enemy-rider = Saqueador
    .about = Es tan rápido como tú. Llévalo a un pantano o al agua y quítale el caballo.
enemy-horse_archer = Arquero montado
    .about = Da vueltas y dispara. Una salva o un halcón lo alcanzan.
enemy-lancer = Lancero
    .about = Carga por una línea marcada. Apártate de ella.
enemy-giant = Gigante
    .about = Las heridas lo aceleran. Remátalo o déjalo en paz.
enemy-bowman = Arquero
    .about = Dispara desde detrás de los demás y huye en cuanto lo alcanzan.
enemy-slinger = Hondero
    .about = Demasiado ágil y disperso para una carga. Dispárale.
enemy-netter = Lanzarredes
    .about = Su red detiene a un caballo. Espolea para salir.
enemy-drummer = Tamborilero
    .about = Sostiene la moral de su regimiento desde la última fila.
enemy-torchman = Incendiario
    .about = Prende la hierba donde te esconderías. Ponte del lado del que sopla el viento.
enemy-cataphract = Catafracto
    .about = Las flechas le resbalan. La lanza, los cascos, una carga o el fuego sí le dañan.
enemy-cameleer = Camellero
    .about = Los caballos no cargan contra un camello. Usa una salva.
enemy-wagon = Carro
    .about = Ni lucha ni se detiene. Aleja a sus guardias.
enemy-catapult = Catapulta
    .about = Solo el fuego la daña.
enemy-messenger = Mensajero
    .about = Va a buscar ayuda. Espolea u ordena una salva.
troop-archers = Arqueros montados
    .about = Guardan la distancia y disparan. Suya es la salva.
troop-scouts = Exploradores
    .about = Apuntan a los estandartes y reúnen caballos sueltos.
troop-guards = Guardias pesados
    .about = Aguantan donde otros ceden y tardan en caer.
troop-lancers = Lanceros
    .about = No llevan arco. Suya es la carga.

rank-storms = Tormentas: el peligro de cada tierra es tres veces más frecuente.
rank-drummers = Tamborileros: la mayoría de los regimientos los tienen.
rank-drought = Sequía: solo los jefes sueltan leche curativa.
rank-drill = Instrucción: los regimientos giran el doble de rápido.
rank-champions = Campeones: hay uno en cada camino, salvo en el más seguro.
rank-ensigns = Abanderados: un estandarte caído vuelve a alzarse, una vez.
rank-discipline = Disciplina: las patrullas no se desordenan al perseguir.
rank-fury = Furia: los jefes usan todos sus ataques desde el principio.
rank-rally = Reagrupación: un regimiento en desbandada que escapa regresa, una vez.
rank-scars = Cicatrices: parte de cada herida nunca se cura.

files-already-running = Hay otra copia de Keshik abierta, y es la que tiene los datos guardados.
files-waiting = Keshik está abierto en otra ventana. Ciérrala y seguirás en esta con todo tu progreso.
files-damaged = { $path } está dañado ({ $error }). Se conserva como { $kept } y se usa la última copia válida, si la hay.
files-damaged-unmovable = { $path } está dañado y no se puede mover ({ $error }). Se deja como está, así que no se guardarán los cambios.
files-unreadable = No se puede leer { $path } ({ $error }). Se deja como está, así que no se guardarán los cambios.
files-newer = { $path } es de un Keshik más reciente. Se deja como está, así que no se guardarán los cambios.
files-not-saves = no es un archivo de datos exportados de Keshik
files-save-failed = No se pudo guardar { $path }: { $error }.
files-read-failed = No se pudo leer { $path }: { $error }.
saves-none = aquí no hay datos guardados
saves-newer = estos datos son de un Keshik más reciente, así que no se importó nada
saves-too-large = Los datos guardados y sus repeticiones ocupan más de 1 GiB. Saca antes algunas repeticiones de la carpeta.
saves-no-import = No hay ninguna importación que anular.
ride-rules-unreadable = no se pueden leer sus reglas

editor-new = Nuevo
editor-open = Abrir
editor-save = Guardar
editor-save-as = Guardar/exportar
editor-undo = Anular
editor-redo = Rehacer
editor-ride = Montar
editor-title = { $name }  ·  { $size }
editor-title-unsaved = { $name } (sin guardar)  ·  { $size }
editor-untitled = Sin título
editor-packed-size =
    { $bytes ->
        [one] { $bytes } byte comprimido
       *[other] { $bytes } bytes comprimidos
    }
editor-hint-pen = Haz clic en cada vértice. Vuelve al primero o pulsa Intro para cerrar la forma.
editor-hint-hot-spot = Haz clic en el punto que toca el suelo.
editor-hint-erase = Suéltalo aquí para borrarlo.
editor-hint-chosen = Arrastra un vértice, o un borde para añadir otro. Suelta un vértice en la línea entre sus vecinos para borrarlo.
editor-hint-choose = Haz clic en una forma para elegirla. Con Mayús, elige más o encuadra vértices. Arrastra para desplazarte y usa la rueda para el zoom.
editor-hint-trace = Recorta la imagen, indica sus columnas y filas, y pulsa Calcar todo.
editor-hint-crop = Encuadra las celdas, sin márgenes ni rótulos.
editor-hint-selected = Arrastra o desplaza los vértices elegidos. R los gira y S los escala; con Mayús, al revés.
editor-hint-empty = Abre o suelta una imagen para calcar, o empieza con Nueva forma. Dibuja mirando a la derecha; el último cuadro es el de reposo.
editor-heading-shape = Forma
editor-new-shape = Nueva forma (P)
editor-hot-spot = Apoyo (H)
editor-copy = Copiar
editor-mirror = Espejo
editor-delete = Borrar
editor-turn = Girar
editor-scale = Escala
editor-copy-to-frames = Copiar a cada cuadro
editor-raise = Subir
editor-lower = Bajar
editor-ask-tag = El sprite al que pertenece esta forma. El jinete se sienta en la etiqueta saddle.
editor-ask-colour = Un color, como #rrggbb, o con su opacidad, como #rrggbbaa
editor-not-a-colour = `{ $text }` no es un color como #8a5632.
editor-tag = Etiq.: { $tag }
editor-heading-view = Vista
editor-onion-on = Cebolla sí
editor-onion-off = Cebolla no
editor-snap-on = Imán sí
editor-snap-off = Imán no
editor-fit = Todo
editor-heading-reference = Imagen de referencia
editor-cells-across = { $count } col.
editor-cells-down = { $count } fil.
editor-crop = Recorte (C)
editor-threshold = Tono: { $shade }
editor-threshold-auto = auto
editor-ask-threshold = Calca lo más oscuro que este tono, de 1 a 255. Déjalo vacío para que sea automático.
editor-trace-frame = Calcar cuadro
editor-trace-all = Calcar todo
editor-heading-preview = En el juego
editor-pause = Pausa
editor-play = Ver
editor-step = Paso
editor-no-reference = Primero abre o suelta una imagen para calcar.
editor-nothing-to-trace = Ahí no hay ninguna forma oscura que calcar.
editor-frame-add = Añadir cuadro
editor-frame-duplicate = Duplicar
editor-frame-earlier = ← Mover
editor-frame-later = Mover →
editor-frame-delete = Borrar cuadro
editor-ok = Aceptar
editor-cancel = Cancelar
editor-ask-open = Abre un dibujo o una imagen para calcar
editor-ask-save-as = Guarda como .ron, o exporta como .kart, .svg o .png
editor-ask-save = ¿Guardar los cambios de { $name }?
editor-dont-save = No guardar
editor-ask-replace = ¿Sustituir { $path }?
editor-replace = Sustituir
editor-ask-recover = El editor se cerró con cambios sin guardar en { $name }.
editor-restore = Recuperar
editor-discard = Descartar
editor-answer-first = Responde primero a la pregunta.
editor-exported = Exportado a { $path }.
editor-change-refused = Se anuló ese cambio: { $limit }.
editor-import-loss = { $path }: { $loss }.

language-name = Español
back = Volver
on = Sí
off = No
settings = Ajustes
ride-on = Seguir
to-the-title = Al inicio
silver = { $amount } de plata
silver-unit = de plata
seconds = { $seconds } s
percent = { $amount }%
level = Nivel { $level }
player = Jugador { $number }
best = Récord { $score }
mode-story = Historia
    .about = Recorre diez caminos y vence al caudillo, en unos catorce minutos.
mode-daily = Diario
    .about = La historia de hoy es igual para todos: primer jinete, dificultad normal y sin ayuda de la ciudad.
mode-endless = Sin fin
    .about = Los caminos no acaban nunca, y la horda crece hasta que caes.
mode-horde = Horda
    .about = No puedes caer, y tienes ocho armas evolucionadas y 300 guerreros. Aleja la vista para ver toda la horda.
mode-battle = Batalla
    .about = Tu ejército contra el suyo, hasta que uno se rompa. Sin ti perderá: rodea el extremo de su línea.
choose-field = Campo
choose-men = Soldados
results-broken = Tu ejército huye
points-routs = Puntos por desbandadas
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
rank = Rango { $rank }
title-ride = Cabalgar
title-continue = Continuar { $time }
title-best = Récord { $score }
title-town = Tu ciudad
title-cards = Rasca y gana
title-more = Más
title-quit = Salir
choose-ride = Elige cabalgada
choose-mode = Modo
choose-difficulty = Dificultad
choose-enemies = Enemigos
choose-players = Jugadores
choose-rank = Rango
choose-no-rank = Ninguno
choose-next-rank = Gana con este jinete, en Normal o Difícil, para abrir el siguiente rango.
choose-best-rank = Rango { $rank } abierto
choose-seed = Semilla
choose-not-a-seed = Una semilla es un número entero de hasta 19 cifras.
choose-any-seed = Al azar, o escríbela
choose-ends-saved = Esto pone fin a tu cabalgada guardada. Conservas lo ganado.
choose-seats = Cada jugador extra usa un mando o las flechas. Elige por turnos un jinete para cada uno.
choose-chosen = Elegido
choose-locked = Bloqueado. { $condition }
choose-start = Partir
settings-senses = Sonido e imagen
settings-music = Música
settings-effects = Efectos
settings-text-size = Tamaño de texto
settings-full-screen = Pantalla completa
settings-shake = Temblor
settings-flashes = Destellos
settings-play = Juego
settings-speed = Velocidad
settings-auto-fire = Autodisparo
settings-numbers = Cifras de daño
settings-quiz = Vocabulario
settings-language = Idioma
settings-system-language = Idioma del sistema
settings-colour-blind = Modo daltónico
settings-quality = Detalle
quality-auto = Automático
quality-high = Alto
quality-low = Bajo
quality-lowered = Este equipo es lento, así que la imagen tiene ahora menos detalle. Puedes cambiarlo en Ajustes.
saves-export = Exportar datos
saves-import = Importar datos
saves-exported = Tus datos guardados están en { $path }.
saves-import-question = Estos datos sustituyen a los tuyos. Los tuyos se conservan, y puedes anular el cambio.
saves-undo = Anular importación
saves-imported = Los datos ya están en su sitio; los anteriores se conservan a su lado.
mods = Mods
mods-about = Pon la carpeta o el zip de un mod en { $path }. Una cabalgada con mods tiene sus propios récords y no desbloquea nada.
mods-faulty = Con fallos
mods-none = Aún no hay mods ahí.
settings-keys = Teclas
settings-keys-about = La segunda columna es del jugador 2, cuando dos comparten teclado.
settings-press-a-key = Pulsa una tecla
settings-reset-keys = Restaurar teclas
action-up = Arriba
action-left = Izquierda
action-down = Abajo
action-right = Derecha
action-spur = Espuela
action-feint = Finta
action-fire = Disparar
action-order = Orden
action-open = Abrir lo acumulado
action-confirm = Confirmar
key-ArrowUp = Flecha arriba
key-ArrowLeft = Flecha izq.
key-ArrowDown = Flecha abajo
key-ArrowRight = Flecha der.
key-Space = Espacio
key-Enter = Intro
key-ShiftLeft = Mayús izq.
key-ShiftRight = Mayús der.
key-ControlLeft = Ctrl izq.
key-ControlRight = Ctrl der.
key-Period = .
key-Slash = /
pause = Pausa
pause-about = { $mode } · { $difficulty } · semilla { $seed }
pause-boosts = Todas tus mejoras
pause-save = Guardar y salir
pause-end = Abandonar
    .question = ¿Abandonar esta cabalgada?
    .about = No podrás continuarla. La ciudad se queda con su parte de la plata.
    .yes = Abandonar
results-won = Victoria
results-died = Has caído
results-left = Fin de la cabalgada
results-new-best = ¡Nuevo récord!
results-summary = Bajas: { $kills } en { $time } · semilla { $seed }
results-silver = Plata para la ciudad
results-cause = Te derrotó: { $cause }. { $answer }
results-progress = { $count } de { $goal }
results-again = Otra vez
results-replay = Ver repetición
damage-warband = Hueste
damage-hooves = Cascos
damage-triggers = Reliquias
points-kills = Puntos por bajas
points-bosses = Puntos por jefes
points-riding = Puntos por críticos
points-objectives = Puntos por objetivos
points-victory = Puntos por victoria
points-haste = Puntos por rapidez
records = Récords
records-totals = Cabalgadas { $rides } · victorias { $wins } · bajas { $kills } · logros { $earned } de { $all }
records-best = Mejores cabalgadas
records-modded = mods
records-latest = Últimas cabalgadas
records-brings = Desbloquea: { $prize }
records-after = Logra antes: { $achievement }
records-earned = Logrado
records-none = Aquí se registra cada cabalgada.
records-watch = Elige una para verla.
records-ride = { $mode } · { $difficulty } · { $time } · { $score }
records-won-ride = { $mode } · { $difficulty } · { $time }, ganada · { $score }
replay-position = { $now } de { $end }
replay-approximate = aproximada: se jugó con otras reglas
replay-cut-short = el archivo está incompleto
replay-ended = fin
replay-play = Ver
replay-pause = Pausa
replay-leave = Salir
replay-keep = Guardar
replay-kept = Guardada
replay-skip = { $change } s
ride-unreadable = la cabalgada no puede seguir: { $cause }
codex = Códice
codex-weapons = Armas
codex-tactics = Tácticas
codex-relics = Reliquias
codex-troops = Tu bando
codex-enemies = Enemigos
shelf-hint = Señala una imagen para leer sobre ella.
unlock-weapon = Arma
unlock-passive = Pasiva
unlock-rider = Jinete
unlock-trick = Un consejo
unlock-build = Construye esto en Karakórum: { $building }.
credits = Créditos
credits-owed =
    El galope se basa en The Horse in Motion, de Eadweard Muybridge (1878).
    El texto móvil se basa en Let's Do The Twist Again, de ST Connexion (1991).
    Emojis: Twemoji, de Twitter, Inc. y otros colaboradores, bajo CC BY 4.0.
    Sus nombres: Unicode CLDR, bajo la licencia Unicode.
    Alegreya SC, Fira Sans y Noto Serif TC, bajo la SIL Open Font License.
    DejaVu Sans Mono, bajo la licencia Bitstream Vera.
    Noto Sans SC, JP, KR, Arabic y Devanagari, bajo la SIL Open Font License.
    Las traducciones las hizo un modelo de lenguaje.
    Hecho con Bevy, lyon y resvg.

rarity-common = Común
rarity-rare = Rara
rarity-legendary = Legendaria
rarity-own = De jinete
relic-tinderbox = Yesquero
    .about = Uno de cada cuatro disparos prende fuego a su víctima.
relic-naphtha = Nafta
    .about = Un hombre en llamas prende a su vecino, y el vecino huye.
relic-forge_felt = Mandil de herrero
    .about = Las llamas no te dañan a ti ni a tu hueste.
relic-fire_shoes = Herraduras al rojo
    .about = La espuela deja un rastro de fuego.
relic-powder_keg = Barril de pólvora
    .about = Golpear a un hombre en llamas puede causar una explosión que derriba a los de alrededor.
relic-copper_bit = Bocado de cobre
    .about = El agua conduce el rayo: un golpe a un hombre en un río o pantano salta a cuatro más.
relic-otter_skin = Piel de nutria
    .about = Cruzas los ríos al galope.
relic-frost_charm = Amuleto helado
    .about = Tus golpes a veces enfrían, y congelan a quien esté en el agua.
relic-ice_pick = Picahielos
    .about = Los enfriados reciben el doble de daño.
relic-iron_hooves = Cascos de hierro
    .about = Arrollas a los enredados sin usar la espuela.
relic-sinew = Tendón
    .about = Todo lo tuyo que cae, estalla o queda en el suelo puede enredar.
relic-victory_horn = Trompeta triunfal
    .about = Una desbandada recarga tu espuela.
relic-white_flag = Bandera blanca
    .about = En cada desbandada, dos hombres cambian de bando.
relic-feast_cup = Copa del festín
    .about = Cada desbandada te cura 4.
relic-demon_mask = Máscara de demonio
    .about = Un golpe crítico asusta a su víctima y desmoraliza a su regimiento.
relic-captains_bane = Matacapitanes
    .about = Quien lleva un estandarte recibe el triple de daño.
relic-black_standard = Estandarte negro
    .about = Una desbandada siembra mucho más pánico en los regimientos cercanos.
relic-vulture_feather = Pluma de buitre
    .about = Uno de cada diez que derrotas mientras huyen deja una pieza de plata.
relic-barbs = Púas
    .about = Disparos, tajos y lanzadas causan sangrado, que es peor para quien corre.
relic-wolf_tooth = Diente de lobo
    .about = Los que sangran reciben un 50% más de daño y pueden huir por ello.
relic-red_thread = Hilo rojo
    .about = Cada baja que causas tú te cura un poco.
relic-silk_reins = Riendas de seda
    .about = Un giro cerrado dispara un anillo de flechas.
relic-iron_stirrup = Estribos de hierro
    .about = Estar quieto reduce los golpes a la mitad, igual que galopar.
relic-wind_horse = Caballo de viento
    .about = Cuanto más galopas recto, más corres: un 40% más tras cuatro segundos.
relic-ibex_horn = Cuerno de íbice
    .about = Subes las cuestas como si las bajaras, en velocidad y en fuerza.
relic-felt_boots = Botas de fieltro
    .about = Cruzas pantano, arena y hielo como si fueran campo abierto.
relic-thorn_spur = Espuela de espinas
    .about = Puedes espolear antes de que la espuela esté lista, por 5 de salud.
relic-bronze_mirror = Espejo de bronce
    .about = Cuando te golpean, repeles y asustas a todos los cercanos.
relic-pike_breaker = Rompepicas
    .about = La espuela te lleva también a través de las picas.
relic-wolf_pelt = Piel de lobo
    .about = La hierba alta te oculta incluso al galope, y desde ella haces el doble de daño.
relic-signal_flags = Banderas de señales
    .about = Tu hueste está lista para otra orden en la mitad de tiempo.
relic-pitch_pot = Olla de brea
    .about = La salva de tu hueste es de flechas de fuego.
relic-blood_oath = Pacto de sangre
    .about = Cuando vas a caer, caen en tu lugar 60 de tus guerreros.
relic-catch_pole = Pértiga de lazo
    .about = Los enemigos montados dejan al caer seis veces más caballos que reunir.
relic-spirit_banner = Estandarte del alma
    .about = Cada guerrero tuyo que cae asusta a los enemigos cercanos.
relic-forked_head = Puntas bífidas
    .about = Cada disparo se divide en dos al impactar.
relic-pack_saddle = Albarda
    .about = Puedes llevar una quinta arma.
relic-twin_eagles = Águilas gemelas
    .about = Cada arma ataca otra vez entre golpe y golpe, con la mitad de fuerza.
relic-paiza = Paiza
    .about = Cada mercader te regala un artículo. Las reliquias no cuentan como artículos.
relic-scales = Balanza de mercader
    .about = Cada cien de plata en tu bolsa suma un 6% al daño de tus armas, hasta el doble.
relic-temur = Carcaj de su padre
    .about = Cada quince bajas, dispara un abanico de flechas a quien lo persiga.
relic-saran = Impacto
    .about = Su espuela acaba en un impacto que dispersa las filas y desmoraliza al regimiento.
relic-bataar = Vieja escuela
    .about = Las flechas de su hueste desmoralizan al regimiento que alcanzan.
relic-altan = Ojo de halcón
    .about = Todas sus armas golpean más fuerte desde más lejos.
relic-jochi = Juego sucio
    .about = Casi el doble de daño a los enemigos que se alejan.
relic-khutulun = Invicta
    .about = Todos sus golpes derriban, así que atraviesan armaduras y rompen filas.
relic-teb = Elegido del cielo
    .about = Un rayo responde a cada golpe que recibe.
relic-yusuf = Olor a camello
    .about = Los caballos enemigos no se acercan a su camello.
relic-oyuna = Pastora
    .about = Un giro cerrado reúne como ovejas a los enemigos cercanos.
relic-gombo = Quietud
    .about = Cuanto más despacio cabalga, más a menudo el frío frena a los de alrededor.

hud-fallen = Caído
hud-journey = Campamento { $number }: { $place }
hud-in-the-field = Enemigos: { $count }
hud-banked = { $count } por abrir { $device ->
        [touch] (toca)
        [pad] (Select)
       *[keys] ({ $key })
    }
hud-metres = { $distance } m
hud-tick = Tic { $time } ms
hud-frame = Cuadro { $time } ms
goal-siege = Cabalga dentro del anillo para liberar { $place }
goal-fork = Sigue una señal al objetivo { $number }
road-prize = Premio: { $prize }
goal-camp = Rompe la guarnición
goal-caravan = Detén todos los carros
goal-herd = Quédate junto a la manada y llévala al corral
goal-ford = Rompe cada oleada mientras vadea
goal-messenger = Atrapa a los mensajeros antes de que traigan ayuda
goal-torch = Pasa junto al fuego para tomar una antorcha
goal-engines = Pasa junto a cada máquina con la antorcha
goal-warlord = Sigue hasta Khar Khan
goal-finale = Rompe el gran ejército
goal-battle = Rompe su ejército antes de que ceda el tuyo
announce-enraged = ¡Furia!

corps-bows = Arcos
corps-lances = Lanzas
corps-guards = Guardias
corps-north = División norte
corps-centre = División central
corps-south = División sur
order-recall = Todas las alas · Volver
order-back = Volver
order-wait = Esperar aquí
order-hide = Ocultarse aquí
order-charge = Carga
order-harass = Rodear y disparar
order-pin = Contenerlos
order-feint = Fingir la huida
warning-pikes = Picas en guardia en el camino
warning-river = Agua profunda en el camino
warning-cliff = Un risco en el camino
warning-resting = Aún no están listos

news-baited = Muerden el anzuelo
news-wary = No se dejan atraer
news-ambushed = ¡Estaban ocultos!
news-feigned = ¡Era una finta!
news-reserve = ¡Su reserva!
news-pikes = ¡Picas! Media vuelta
news-barred = ¡Agua profunda! Media vuelta
news-shaken = ¡Flaqueamos! Retirada
news-hidden = Ocultos
news-givenup = Objetivo abandonado

tactic-charge = Carga
    .about = Las lanzas van directas a su blanco y lo atraviesan. Contra un frente firme es cuando menos logra y más cuesta.
tactic-flank = Flanco
    .about = Un golpe de lado le cuesta a un regimiento 1,8 veces más moral. Un regimiento gira despacio y encara al más cercano.
tactic-rear = Retaguardia
    .about = Un golpe por detrás le cuesta 2,6 veces más moral y evita sus escudos y picas.
tactic-downhill = Cuesta abajo
    .about = Una carga cuesta abajo golpea hasta un 70% más fuerte.
tactic-volley = Salva
    .about = Tus arcos rodean a un regimiento y lanzan cuatro salvas. Este gira hacia ellos y te muestra el flanco.
tactic-feint = Huida fingida
    .about = Un ala se acerca y huye, hacia tu ala oculta si la tienes. Casi todos los generales pican solo una vez.
tactic-disorder = Filas rotas
    .about = Una persecución, un vado, un bosque o el fuego deshacen las filas. Entonces escudos y picas fallan, incluso de frente.
tactic-ambush = Emboscada
    .about = Un ala que espera en la hierba alta o en un bosque queda oculta. Su carga desde allí golpea 2,5 veces más fuerte.
tactic-lance = Lanza en ristre
    .about = Espolea a pleno galope y en línea recta. Golpeas cuatro veces más fuerte y siembras el miedo.
tactic-banner = Estandarte caído
    .about = Mantén Disparar y suelta cuando el anillo se vuelva dorado. La flecha derriba un estandarte que no cubran las filas, una vez cada 20 segundos.
tactic-pikes = Picas
    .about = Tus alas dan media vuelta ante un frente de picas firmes. Un cuadro tiene frente por todos los lados.
tactic-flags = Banderas
    .about = La bandera de un regimiento se inclina al bajar su moral, se rasga a la mitad y cae cuando este se rompe. Si huye con ella en alto, finge.
general-boar = El Jabalí
    .about = El Jabalí los manda a todos al ataque y persigue a todo el que huye. Llévalo adonde quieras.
general-ox = El Buey
    .about = El Buey protege un flanco y guarda una gran reserva. Rompe su frente antes de que llegue.
general-fox = El Zorro
    .about = El Zorro finge huir. Si corren con la bandera en alto, no los sigas.
general-owl = El Búho
    .about = El Búho oculta regimientos en la hierba alta. No te acerques a ella.

report = Informe
report-none = Ningún regimiento se rompió en esta cabalgada.
report-worn-down = Desgaste
report-key = Tú vas de blanco, tu bando de azul y el suyo de rojo. Pulsa una desbandada para volver a verla.
hint-zoom =
    { $device ->
        [touch] Haz zoom con los botones + y −.
        [pad] Haz zoom con los botones laterales.
       *[keys] Haz zoom con la rueda del ratón, o con Re Pág y Av Pág.
    }
hint-ride =
    { $device ->
        [touch] Arrastra en cualquier parte para cabalgar.
       *[other] Cabalga con { $keys }, las flechas o un stick.
    }
hint-auto-fire = Tu arma ataca sola.
hint-shoot =
    { $device ->
        [touch] Disparas mientras cabalgas.
        [pad] Mantén el gatillo derecho para disparar.
       *[keys] Mantén { $key } para disparar.
    }
hint-follow = Sigue una señal. Las cuentas azules que sueltan los enemigos son experiencia.
hint-gallop = Galopar reduce los golpes a la mitad, salvo los de pica, y el arco de cuerno hace el doble de daño hacia atrás.
hint-spur =
    { $device ->
        [touch] El botón Espuela
        [pad] El botón de abajo
       *[keys] { $key }
    } espolea a tu caballo: un acelerón que lo atraviesa todo sin daño, salvo las picas.
hint-rings = Los anillos rojos van a recibir un golpe. Sal de ellos.
hint-order =
    { $device ->
        [touch] Toca el botón Orden
        [pad] Pulsa el botón de arriba
       *[keys] Pulsa { $key }
    } para lanzar a tus jinetes contra el enemigo.
hint-point =
    { $device ->
        [touch] Arrastra desde el botón Orden
        [pad] Mantén el botón de arriba y mueve un stick
       *[keys] Mantén { $key } o el botón derecho del ratón
    } para señalar: a un enemigo para atacar, al suelo para esperar, a ti para que vuelvan.
hint-flank = Fíjalos con tus arcos. Luego rodéalos y manda tus lanzas contra el flanco.
hint-feint = Las picas paran toda carga frontal. { $device ->
        [touch] El botón Finta
        [pad] El botón izquierdo
       *[keys] { $key }
    } finge una huida, y la persecución rompe sus filas.
hint-grass = Manda un ala a la hierba alta para ocultarla. Atrae al enemigo por delante y lánzala al ataque.
hint-lance = Galopa recto hasta que baje tu lanza. Luego { $device ->
        [touch] espolea
        [pad] espolea
       *[keys] espolea con { $key }
    } y atraviesa sus filas.
hint-banner = Ponte detrás de ellos, mantén { $device ->
        [touch] el botón del arco
        [pad] el gatillo derecho
       *[keys] { $key }
    } y suelta cuando el anillo se vuelva dorado para derribar su estandarte.
hint-deploy =
    { $device ->
        [touch] Arrastra una división para moverla. Toca el botón Orden
        [pad] Mantén el botón de arriba y señala para mover una división. Púlsalo
       *[keys] Arrastra una división con el botón derecho del ratón para moverla. Pulsa { $key }
    } para empezar la batalla.
hint-rout = ¡Huyen! Dales caza.
hint-swim = Los caballos nadan despacio, y los que van a pie necesitan un vado.
hint-join = Un amigo puede unirse cuando quiera: botón de abajo de otro mando, o { $key } para usar las flechas.
hint-pick-up = Pasa junto a tu amigo caído para levantarlo.
offer-new = Nuevo
offer-evolution = Evolución
offer-damage = Daño
offer-every = Cada
offer-count = Número
offer-reach = Alcance
offer-width = Anchura
offer-in-all = En total: { $boosts }
offer-evolves = Evoluciona al nivel 5: { $weapon }
offer-evolves-with = Evoluciona con: { $passive }
offer-works-with = Combina con: { $things }
offer-banish = Vetar ({ $count })
offer-banishing = Elige lo que no quieras volver a ver
offer-chest = Elige una
chest = Un gran cofre
    .quiz = Rasca lo menos posible y nombra la imagen. Si fallas, pierdes las reliquias.
    .plain = La lámina que quede compra reliquias.
    .unit = % de lámina restante
    .stake =
        { $count ->
            [1] Una reliquia
            [2] { $foil }%: eliges entre dos
           *[other] { $foil }%: tres, y una rara
        }
offer-supplies = Provisiones
    .about = Un trago y algo de plata.
offer-reroll = Cambiar ({ $count })
offer-skip = Pasar: { $gifts }
gift-silver = +{ $amount } de plata
gift-health = Cura { $count }
gift-troops =
    { $count ->
        [one] +{ $count } guerrero
       *[other] +{ $count } guerreros
    }
gift-levels =
    { $count ->
        [one] +{ $count } nivel
       *[other] +{ $count } niveles
    }
camp-free = { $place } es libre
camp-troops =
    { $count ->
        [one] Ahora { $count } cabalga contigo.
       *[other] Ahora { $count } cabalgan contigo.
    }
camp-companion = Los lidera { $name }.
camp-to-the-trader = A la tienda del mercader
camp-card = La tarjeta del mercader
    .quiz = Nombra la imagen. Cuanto menos rasques, más plata ganas.
    .plain = Cuanto menos rasques, más plata ganas.
shop = El mercader
shop-sold = Vendido
shop-means = { $silver } de plata  ·  salud { $health } de { $full }
shop-advice = Gasta sin miedo: la ciudad recibe un quinto de la plata que ganes, la gastes o no. Lo que reserves te espera en el próximo mercader.
shop-lock = Reservar
shop-locked = Reservado
shop-reroll = Cambiar: { $price } de plata
shop-next = Otro jugador
stat-speed = { $change }% de velocidad máxima
stat-turning = { $change }% de giro
stat-health = { $change } de salud
stat-shield = { $change } de escudo recargable
stat-armour = { $change }% de armadura
stat-mending = { $change } de salud por segundo
stat-respite = { $change }% de inmunidad tras un golpe
stat-revivals =
    { $count ->
        [one] { $change } vida extra
       *[other] { $change } vidas extra
    }
stat-woodcraft = { $change }% de velocidad entre árboles, que ya no bloquean
stat-spur = { $change }% de recarga de espuela
stat-trample = { $change }% de daño al arrollar
stat-might = { $change }% de daño
stat-haste = { $change }% de cadencia
stat-volley = { $change } a todo lo que disparas, lanzas o envías
stat-ricochet =
    { $count ->
        [one] { $change } rebote
       *[other] { $change } rebotes
    }
stat-piercing = { $change } de perforación
stat-reach = { $change }% de alcance
stat-tail = { $change }% de daño del arco de cuerno hacia atrás
stat-riders = { $change } a la hueste inicial
stat-recruits = { $change }% de guerreros por campamento
stat-drums = { $change }% de daño de la hueste
stat-mettle = { $change }% de salud de la hueste
stat-magnet = { $change }% de radio de recogida
stat-learning = { $change }% de experiencia
stat-levels =
    { $count ->
        [one] { $change } nivel al empezar
       *[other] { $change } niveles al empezar
    }
stat-rerolls =
    { $count ->
        [one] { $change } cambio
       *[other] { $change } cambios
    }
stat-plunder = { $change }% de plata de los caídos
stat-flasks = { $change }% de leche curativa
stat-purse = { $change } de plata para mercaderes
stat-haggling = { $change }% de poder de compra
stat-luck = { $change }% en premios de rasca y gana
stat-storming = { $change }% de rapidez al liberar campamentos
stat-banishes = { $change } a los vetos
stat-slots = { $change } a los huecos de arma
stat-orders = { $change }% de recarga de órdenes
hazard-stomp = Un golpe aplastante
hazard-arrow = Una flecha
hazard-axe = Un hacha arrojada
hazard-fire = El fuego
hazard-lightning = Un rayo
hazard-whirlwind = Un torbellino
hazard-ice = El hielo
hazard-net = Una red
hazard-stone = Una piedra

town-name = Karakórum
town-tool-build = Erigir (B)
town-tool-road = Calle (R)
town-tool-pull-down = Demoler (X)
town-tool-undo = Anular (U)
town-ride-out = Partir
town-style-painted = Pintado
town-style-dense = Letras
town-style-low = Simple
town-welcome = Las cabalgadas dan plata. Construye junto a una calle y cada edificio te ayudará en la próxima. Para ver la ciudad como texto, mantén la tecla de arriba a la izquierda, bajo Esc.
town-build-title = Construye, con { $amount } de plata
town-built = Construido
town-group-workshops = Talleres: cada uno da una ventaja y desbloquea algo
town-group-homes = Viviendas
town-group-land = Terreno
town-group-ornaments = Árboles y luces
town-opens =
    { $kind ->
        [weapon] Desbloquea un arma: { $name }
        [relic] Desbloquea una reliquia: { $name }
        [ware] Los mercaderes venden: { $name }
       *[find] Hallazgo en el camino: { $name }
    }
town-pull-down = Demoler
town-save-text = Guardar como texto
town-save-coloured = Guardar texto en color
town-view-saved = Vista guardada como { $path }.
town-no-folder = No hay carpeta donde guardarla.
town-upgrade = Nivel { $level } por { $cost } de plata
town-move = Mover
town-pull-down-for = Demoler y cobrar { $amount } de plata
town-perk-joined = { $name }, nivel { $level }. En cada cabalgada: { $perks }.
town-perk-cut-off = { $name }, nivel { $level }. Traza una calle hasta la puerta para obtener { $perks }.
town-would-build = { $cost } de plata. { $about }
town-would-move = Colocar aquí.
town-would-pull-down = Demoler: { $name }. Recuperas { $amount } de plata.
town-did-build = Construido por { $cost } de plata.
town-did-pull-down = Demolido. Recuperas { $amount } de plata.
town-in-hand = En mano: { $tool }
town-nothing-here = Aquí no hay nada.
town-plan-gone = Eso ya no se puede construir.
town-too-dear = Cuesta { $cost } de plata y tienes { $amount }.
town-already-built = La ciudad ya tiene su { $name }.
town-top-level = Ya no se puede mejorar más.
town-unknown-building = Nadie sabe qué es.
town-needs-gate = La ciudad necesita su puerta.
town-in-the-way = Hay algo en medio: { $name }.
town-outside = Eso queda fuera de la ciudad.
building-road = Calle
    .about = Une los edificios con la puerta. Arrastra para trazarla.
building-water = Agua
    .about = Arrastra para cavar un arroyo o un estanque.
building-wall = Muralla
    .about = Arrastra para levantarla.
building-field = Campo
    .about = Arrastra para sembrarlo.
building-gate = Puerta
    .about = Aquí empieza toda cabalgada, y aquí debe llegar toda calle.
building-well = Pozo
    .about = Agua limpia en cada odre.
building-bowyer = Taller de arcos
    .about = Arcos cortos, hechos para disparar hacia atrás.
building-granary = Granero
    .about = Nadie parte con hambre.
building-falconry = Halconería
    .about = Una vista aguda encuentra lo que oculta la hierba.
building-relay_post = Posta
    .about = Un caballo fresco en cada etapa.
building-smithy = Herrería
    .about = Mejor hierro en cada punta.
building-market = Mercado
    .about = Aprendes lo que valen las cosas.
building-barracks = Cuartel
    .about = Algunos cabalgan contigo desde la primera legua.
building-fletcher = Taller de flechas
    .about = Flechas a carretadas.
building-wine_house = Bodega
    .about = El enemigo también compra aquí, y lo lleva encima.
building-stable = Establo
    .about = Criados a partir de los que escaparon.
building-weaver = Telar
    .about = Una camisa de seda impide que la flecha se hunda.
building-apothecary = Botica
    .about = Algo amargo antes de partir.
building-pottery = Alfarería
    .about = Ollas que estallan contra la empalizada.
building-armourer = Armería
    .about = Escamas de hierro, bien atadas.
building-mill = Molino
    .about = La avena da peso al caballo.
building-tannery = Curtiduría
    .about = Pieles para los tambores de guerra.
building-school = Escuela
    .about = Los viejos jinetes cuentan a los jóvenes qué salió mal.
building-tea_house = Casa de té
    .about = Cabeza fría tras un golpe duro.
building-watchtower = Atalaya
    .about = Aprendes a calcular distancias.
building-inn = Posada
    .about = Tu fama llega antes que tú.
building-mint = Casa de moneda
    .about = Aquí se acuñan las tarjetas de los mercaderes.
building-salt_office = Aduana de sal y hierro
    .about = Un impuesto sobre todo, enemigo incluido.
building-library = Biblioteca
    .about = Siempre hay otra forma de hacerlo.
building-treasury = Tesorería
    .about = Partes con plata en la faja.
building-temple = Templo
    .about = Rezan por ti, y una vez por cabalgada funciona.
building-palace = Palacio
    .about = Un kan empieza con ventaja.
building-tent = Yurta
    .about = Junto a una calle, atrae más gente a la ciudad.
building-great_tent = Gran yurta
    .about = Junto a una calle, atrae más gente a la ciudad.
building-cottage = Cabaña
    .about = Junto a una calle, atrae más gente a la ciudad.
building-house = Casa
    .about = Junto a una calle, atrae más gente a la ciudad.
building-courtyard = Casa con patio
    .about = Junto a una calle, atrae más gente a la ciudad.
building-tree = Olmo
    .about = Da sombra.
building-pine = Pino
    .about = Da sombra.
building-blossom = Albaricoquero
    .about = Da sombra.
building-lantern = Farol
    .about = Brilla de noche.
building-fire = Hoguera
    .about = Brilla de noche.
