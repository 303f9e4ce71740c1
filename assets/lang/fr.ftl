### Translated from English by a language model.

achievement-first_camp = Fumée sur le gué
    .about = Remplissez un objectif.
achievement-boss = Plus dure sera la chute
    .about = Battez un boss.
achievement-three_camps = Loin de chez soi
    .about = Remplissez trois objectifs en une chevauchée.
achievement-first_rout = Ils fuient
    .about = Mettez un régiment en déroute.
achievement-thousand = Longue journée
    .about = Éliminez { $goal } ennemis en une chevauchée.
achievement-first_chest = Sous la pellicule
    .about = Ouvrez un grand coffre.
    .trick = Quelques petits coups grattés au milieu en disent plus qu'un seul long.
achievement-hundred = Chef de cent
    .about = Menez { $goal } guerriers.
achievement-evolution = Chef-d'œuvre
    .about = Faites évoluer une arme.
achievement-victory = Khan des khans
    .about = Gagnez en mode Histoire.
achievement-silver = Route de la soie
    .about = Gagnez { $goal } d'argent au total.
achievement-trample = Traces de sabots
    .about = Piétinez { $goal } ennemis au total.
achievement-keen = Flèche du Parthe
    .about = Éliminez { $goal } ennemis par coup critique en une chevauchée.
achievement-veteran = Tresse grise
    .about = Atteignez le niveau { $goal }.
    .trick = Bannissez tôt ce qui ne vous servira jamais{"\u00A0"}: toutes les offres suivantes y gagnent.
achievement-keshik = Keshik
    .about = Menez { $goal } guerriers.
achievement-tumen = Tümen
    .about = Éliminez { $goal } ennemis en une chevauchée.
    .trick = Les ennemis en déroute valent le double d'expérience si vous les rattrapez.
achievement-arsenal = Quatre vents
    .about = Faites évoluer quatre armes en une chevauchée.
    .trick = Un passif qui fait évoluer une de vos armes est proposé trois fois plus souvent, dès le niveau 2 de l'arme.
achievement-bosses = Mât à trophées
    .about = Battez { $goal } boss au total.
achievement-five_wins = Dynastie
    .about = Gagnez cinq chevauchées.
achievement-hard_victory = Éternel ciel bleu
    .about = Gagnez en Difficile.
    .trick = Le galop réduit de moitié tous les coups, sauf ceux des piques. Ne combattez jamais à l'arrêt.
achievement-daily = Lève-tôt
    .about = Gagnez une chevauchée du jour.
    .trick = La chevauchée du jour offre toutes les armes et reliques, même verrouillées.
achievement-endless = Sans horizon
    .about = Chevauchez vingt minutes.
    .trick = En Sans fin, le deuxième tour des routes compte le double de l'armée du premier.
achievement-legend = Histoire secrète
    .about = Éliminez { $goal } ennemis au total.
    .trick = Dézoomez en mode Horde{"\u00A0"}: le million entier est simulé, homme par homme.
achievement-routs = Un nom qui vous précède
    .about = Mettez { $goal } régiments en déroute au total.
achievement-more_routs = Fléau
    .about = Mettez { $goal } régiments en déroute au total.
achievement-most_routs = Vent sur l'herbe
    .about = Mettez { $goal } régiments en déroute au total.
    .trick = Brisez d'abord le régiment le plus faible{"\u00A0"}: sa fuite ébranle tous ses voisins.
achievement-captains = Preneur d'étendards
    .about = Éliminez { $goal } capitaines au total.
    .trick = Les éclaireurs visent les étendards, et une ligne sans étendard fuit vite.
achievement-more_captains = Une tente d'étendards
    .about = Éliminez { $goal } capitaines au total.
achievement-finds = Hors des sentiers
    .about = Faites { $goal } trouvailles au total.
achievement-more_finds = Chaque recoin
    .about = Faites { $goal } trouvailles au total.
achievement-most_finds = Cartographe
    .about = Faites { $goal } trouvailles au total.
    .trick = Attirez au loin la garde d'une trouvaille, puis revenez en la contournant.
achievement-chests = Pilleur de tombes
    .about = Ouvrez { $goal } grands coffres au total.
achievement-more_chests = Magot
    .about = Ouvrez { $goal } grands coffres au total.
    .trick = Le marchand garde ce que vous réservez jusqu'à ce que vous puissiez payer.
achievement-relics = Bien chargé
    .about = Portez { $goal } reliques en une chevauchée.
    .trick = Seules les reliques utiles à votre équipement sont proposées{"\u00A0"}: spécialisez-vous, et les bonnes viendront.
achievement-burned = Herbe noire
    .about = Éliminez { $goal } ennemis par le feu au total.
achievement-more_burned = Des lieues de cendres
    .about = Éliminez { $goal } ennemis par le feu au total.
    .trick = Le feu suit le vent. Allumez l'herbe du côté d'où il souffle sur un régiment, et celui-ci se désorganise.
achievement-warband = Par d'autres mains
    .about = Faites éliminer { $goal } ennemis par votre troupe au total.
achievement-more_warband = Général
    .about = Faites éliminer { $goal } ennemis par votre troupe au total.
    .trick = Une charge lancée à couvert frappe deux fois et demie plus fort. Envoyez une aile dans les hautes herbes.
achievement-fords = Pieds mouillés
    .about = Tenez { $goal } gués au total.
achievement-more_fords = Gardien du passage
    .about = Tenez { $goal } gués au total.
achievement-herds = Berger
    .about = Ramenez { $goal } troupeaux au total.
achievement-more_herds = Dix mille sabots
    .about = Ramenez { $goal } troupeaux au total.
    .trick = Les éclaireurs rassemblent pour vous les chevaux errants.
achievement-caravans = Péage
    .about = Interceptez { $goal } caravanes au total.
achievement-more_caravans = Fin de la route de la soie
    .about = Interceptez { $goal } caravanes au total.
    .trick = Les gardes suivent leur caravane. Éloignez-les, puis revenez aux chariots.
achievement-messengers = Pas de nouvelles
    .about = Rattrapez les messagers { $goal } fois au total.
achievement-sieges = Petit bois
    .about = Brûlez { $goal } convois de siège au total.
achievement-camps = Libérateur
    .about = Remplissez { $goal } objectifs au total.
achievement-spender = Poches vides
    .about = Dépensez { $goal } d'argent chez les marchands au total.
achievement-rank_1 = Chef de dix
    .about = Gagnez au rang 1.
    .trick = La foudre embrase les hautes herbes. Évitez-les pendant l'orage.
achievement-rank_3 = Chef de mille
    .about = Gagnez au rang 3.
achievement-rank_6 = Maréchal
    .about = Gagnez au rang 6.
    .trick = Les tambours sont en dernière ligne{"\u00A0"}: une raison de plus pour contourner.
achievement-rank_10 = Grand Khan
    .about = Gagnez au rang 10.
    .trick = Il n'y a plus rien à vous apprendre.
achievement-win_saran = La légende de Saran
    .about = Gagnez avec Saran.
    .trick = Une charge en descente frappe bien plus fort. Prenez d'abord les hauteurs.
achievement-win_bataar = La légende du Vieux Bataar
    .about = Gagnez avec le Vieux Bataar.
    .trick = Les gardes lourds tiennent la ligne là où les autres cèdent.
achievement-win_altan = La légende d'Altan
    .about = Gagnez avec Altan.
    .trick = Depuis une hauteur, un arc porte jusqu'à 50% plus loin.
achievement-win_jochi = La légende de Jochi
    .about = Gagnez avec Jochi.
    .trick = Un régiment qui vous poursuit se désorganise, et ses piques ne servent plus.
achievement-win_khutulun = La légende de Khutulun
    .about = Gagnez avec Khutulun.
    .trick = Un coup puissant traverse l'armure d'un cataphractaire.
achievement-win_teb = La légende de Teb
    .about = Gagnez avec Teb.
    .trick = Dans un gué, un régiment est désorganisé. Frappez-le là.
achievement-win_yusuf = La légende de Yusuf
    .about = Gagnez avec Yusuf.
    .trick = Les chevaux refusent de charger les chameaux, mais une volée s'en moque.
achievement-win_oyuna = La légende d'Oyuna
    .about = Gagnez avec Oyuna.
    .trick = Les hommes à pied doivent trouver un gué. Nagez, et leur colonne s'étire.
achievement-win_gombo = La légende de Gombo
    .about = Gagnez avec Gombo.
    .trick = Un carré n'a pas de flanc, mais il bouge à peine. Laissez-le planté là.

cards-title = Cartes à gratter
cards-mix = un peu de tout
cards-topic-learnt = { $learnt } sur { $total }
cards-topic-learnt-best = { $learnt } sur { $total } · record { $best }
cards-show-learnt = Vos mots appris
cards-own-deck = Votre propre paquet est un fichier CSV avec les colonnes emoji et word. Déposez-le ici, ou lancez keshik cards --deck FICHIER.
cards-font-lacks = Aucune police n'a U+{ $code }, nécessaire pour `{ $word }`. Installez une police pour cette écriture.
cards-number = Carte { $number } sur { $total }
cards-lives-and-score =
    { $lives ->
        [0] Aucune vie · score { $score }
        [1] Dernière vie · score { $score }
       *[other] { $lives } vies · score { $score }
    }
cards-unit-points = points
cards-won = { $unit } en poche
cards-on-offer = { $unit } en jeu
cards-hint =
    Glissez pour gratter, ou guidez la pièce (flèches
    ou stick), puis faites Entrée. Maj la soulève.
cards-scratch-first = Grattez d'abord
cards-missed = Raté
cards-take = Prendre
cards-next = Suivante
cards-score =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
cards-named = Réussite{"\u00A0"}: { $named } sur { $played } · Record { $best }
cards-named-new-best = Réussite{"\u00A0"}: { $named } sur { $played } · Record battu{"\u00A0"}!
cards-missed-nothing = Aucune erreur.
cards-missed-some = Ces mots reviendront plus souvent. Appuyez sur l'un d'eux pour l'entendre.
cards-play-again = Rejouer
cards-another-topic = Autre thème
cards-learnt =
    { $total ->
        [one] Appris{"\u00A0"}: { $learnt } sur { $total } mot
       *[other] Appris{"\u00A0"}: { $learnt } sur { $total } mots
    }
cards-to-practise = { $count } à réviser, en rouge. Appuyez sur un mot pour l'entendre.
cards-page = Page { $page } sur { $pages }
cards-none-met = Jouez une manche, et les mots rencontrés s'afficheront ici.
cards-speech-failed = Le système n'a pas pu parler en { $voice }. Pour entendre ces mots, ajoutez une voix de cette langue à speech-dispatcher.
cards-speech-no-voice = Pour entendre les mots, ajoutez une voix { $voice } dans les réglages vocaux du système.
cards-speech-missing = Pour entendre les mots, installez espeak-ng ou speech-dispatcher.

weapon-bow = Arc de corne
    .about = Tire sur l'ennemi le plus proche, ou là où vous visez. Deux fois plus fort vers l'arrière, au galop.
    .counts = Flèches
    .evolution = Tempête parthe
    .evolved = Une flèche tirée vers l'arrière au galop se divise en deux.
weapon-lance = Lance
    .about = Transperce ceux qui sont droit devant. Il faut galoper{"\u00A0"}: foncez sur eux.
    .counts = Ennemis
    .evolution = Éclair
    .evolved = La foudre peut jaillir de chaque homme transpercé.
weapon-sabre = Sabre
    .about = Tranche sur votre flanc. Frôlez-les à vive allure.
    .counts = Coups
    .evolution = Croissant de lune
    .evolved = Un coup peut projeter une lame à travers les lignes.
weapon-lasso = Lasso
    .about = Prend de l'élan quand vous tournez. Regroupe tous ceux qui sont à l'intérieur du virage.
    .counts = Boucles
    .evolution = La grande chasse
    .evolved = Tous ceux de la boucle sont entravés.
weapon-fire = Flèches de feu
    .about = Embrasent l'herbe. Menez vos poursuivants dans les flammes.
    .counts = Flèches
    .evolution = Feu de steppe
    .evolved = Ceux qui traversent les flammes les emportent avec eux.
weapon-falcon = Faucon
    .about = Fond sur les plus gros ennemis. Restez loin{"\u00A0"}: un long vol frappe jusqu'à deux fois plus fort.
    .counts = Faucons
    .evolution = Aigles royaux
    .evolved = Ceux qu'un aigle frappe fuient, terrifiés.
weapon-caltrops = Chausse-trapes
    .about = Sème des épines derrière vous au galop. Fuyez, et recoupez votre trace.
    .counts = Poignées
    .evolution = Champ d'épines
    .evolved = Les épines font saigner.
weapon-whistle = Flèche sifflante
    .about = File dans l'axe de votre cheval et traverse tout. Alignez-les.
    .counts = Flèches
    .evolution = Le signal du khan
    .evolved = Son cri ébranle le moral de chaque régiment traversé.
weapon-cord = Corde de chasse
    .about = Des piquets marquent votre trace. Fermez la boucle pour frapper et entraver tous ceux qui s'y trouvent. Quand la corde est épuisée, la boucle se ferme seule.
    .counts = Secondes de corde
    .evolution = Anneau de feu
    .evolved = La boucle embrase tous ceux qui s'y trouvent.
weapon-stampede = Cavalcade
    .about = Des chevaux errants foncent devant vous, à travers tout. Galopez droit pour les rassembler.
    .counts = Chevaux
    .evolution = Troupeau du vent
    .evolved = En bout de course, les chevaux font demi-tour et reviennent.
weapon-war_drums = Timbales
    .about = Leur rythme ébranle le moral de qui l'entend. Longez le front d'un régiment.
    .counts = Battements
    .evolution = Tonnerre de guerre
    .evolved = Certains fuient dès qu'ils l'entendent.
weapon-axe = Hache de jet
    .about = Tranche à l'aller et au retour. Placez-les entre elle et vous.
    .counts = Haches
    .evolution = Tourbillon
    .evolved = Une fois rattrapée, chaque hache tourne autour de vous.
weapon-thunder = Pierre céleste
    .about = La foudre saute d'homme en homme. Elle vient plus vite sur les hauteurs.
    .counts = Ennemis
    .evolution = Colère du ciel
    .evolved = La foudre étourdit et embrase l'herbe.
weapon-flail = Fléau
    .about = Tourne autour de vous au bout de sa chaîne. Gardez-les à cette distance.
    .counts = Têtes
    .evolution = Étoile du matin
    .evolved = Chaque coup peut lancer une étincelle sur un autre ennemi.
weapon-hounds = Limiers
    .about = Ils chassent seuls, et leurs morsures font saigner. Ils restent près de vous{"\u00A0"}: restez près du combat.
    .counts = Limiers
    .evolution = Loups bleus
    .evolved = Une morsure immobilise.
weapon-crossbow = Arbalète de siège
    .about = Un carreau traverse toute une ligne. Se recharge trois fois plus vite à l'arrêt.
    .counts = Carreaux
    .evolution = Lance de feu
    .evolved = Un carreau peut s'embraser dans chaque homme traversé.
weapon-javelin = Javelots
    .about = Lancés au galop sur les étendards et les boss. Passez près du capitaine.
    .counts = Javelots
    .evolution = Étendard du khan
    .evolved = Chacun reste planté et effraie ceux qui l'entourent.
weapon-mace = Masse
    .about = Fait trembler le sol autour de vous. Freinez sec en plein galop pour frapper plus tôt.
    .counts = Coups
    .evolution = Séisme
    .evolved = Le sol reste fendu et blesse ceux qui y passent.
weapon-bolas = Bolas
    .about = Font trébucher un poursuivant, puis sautent au suivant. Laissez-les vous suivre.
    .counts = Bolas
    .evolution = Filet du ciel
    .evolved = Chaque coup regroupe les hommes alentour.
weapon-horn = Cor d'hiver
    .about = Un souffle transit tous ceux qui sont devant vous. Sonne plus souvent en descente.
    .counts = Souffles
    .evolution = Dzud
    .evolved = Gèle ceux qui sont déjà transis.

passive-horseshoes = Fers à cheval
    .about = Distancez-les, et éperonnez plus souvent.
passive-bridle = Bride
    .about = Tournez plus serré.
passive-heart = Cœur vaillant
    .about = Plus de santé.
passive-shield = Bouclier d'osier
    .about = Prend les coups pour vous, et se recharge tant que rien ne vous touche.
passive-thumb_ring = Bague d'archer
    .about = Toutes les armes frappent plus souvent.
passive-ricochet = Pointes rondes
    .about = Flèches et bolas ricochent sur un autre ennemi.
passive-bodkins = Poinçons
    .about = Les flèches de votre arc transpercent.
passive-plunder = Sacoches
    .about = Plus d'argent, pour les marchands et la ville.
passive-woodcraft = Forestier
    .about = Traversez les bois tout droit, et plus vite.
passive-whetstone = Pierre à affûter
    .about = Toutes les armes frappent plus fort.
passive-drums = Chant de guerre
    .about = Vos guerriers frappent plus fort.
passive-lodestone = Aimant
    .about = Attire l'expérience et l'argent de plus loin.
passive-milk = Lait de jument
    .about = Vous guérissez en chevauchant.
passive-armour = Armure d'écailles
    .about = Chaque coup vous blesse moins.
passive-quiver = Grand carquois
    .about = Un de plus pour tout ce que vous tirez, lancez ou envoyez.
passive-banner = Étendard de crin
    .about = Plus de guerriers vous rejoignent, et moins tombent.

rider-temur = Temür
    .about = Un fils de berger, avec l'arc de son père. Bon en tout, avec du temps.
rider-saran = Saran
    .about = Elle ne contourne pas, elle traverse. Une lance, un cheval lourd et un éperon toujours prêt.
rider-bataar = Vieux Bataar
    .about = Trop raide pour se battre, trop fier pour rester chez lui. Ses guerriers s'en chargent.
rider-altan = Altan
    .about = La fille du fauconnier, sur le poney le plus rapide du clan. Quelques coups suffisent à l'abattre.
rider-jochi = Jochi le Renard
    .about = Un voleur de chevaux, jamais loyal au combat. Il laisse des chausse-trapes et prend tout le reste.
rider-khutulun = Khutulun
    .about = Elle épousera celui qui la renversera. Elle a déjà gagné dix mille chevaux ainsi.
rider-teb = Teb
    .about = Un chaman des forêts, sur un renne. Le ciel lui doit une faveur.
rider-yusuf = Yusuf
    .about = Un ingénieur de siège venu de l'ouest. Son chameau est lent, son arbalète plus encore.
rider-oyuna = Oyuna
    .about = Elle a gardé des moutons toute sa vie, et ne voit guère de différence.
rider-gombo = Frère Gombo
    .about = Un moine sur un yak. Il ne fait de mal à personne, dit-il{"\u00A0"}: il ne fait que jouer des timbales.

boss-ogre = Bokh le Lutteur
    .about = Il frappe du pied, puis charge. Sortez de l'anneau et écartez-vous de la ligne.
boss-huntress = La Mère des loups
    .about = Elle tourne et appelle les loups. Coupez son cercle, et laissez la meute à la troupe.
boss-mammoth = La Tour qui marche
    .about = Lente à tourner, elle lance du feu. Restez derrière.
boss-marshal = Le Maréchal de fer
    .about = Presque rien ne le blesse tant qu'un de ses régiments tient. Mettez-les d'abord en déroute.
boss-riverlord = Le Roi Héron
    .about = Presque rien ne le blesse dans l'eau. Attirez-le sur la terre ferme.
boss-firewitch = La Veuve de cendre
    .about = Elle brûle le sol, et ses hommes avec. Faites-la passer parmi eux.
boss-falconer = Le Maître des aigles
    .about = Il reste hors de portée. Acculez-le à une falaise, ou tirez d'une hauteur.
announce-rout = Ils fuient{"\u00A0"}!
boss-warlord = Khar Khan
    .about = Il connaît toutes les ruses des autres. Gardez l'éperon pour sa charge.
announce-surrounded = Encerclés{"\u00A0"}!
announce-cavalry = Cavalerie{"\u00A0"}!
announce-shield-wall = Mur de boucliers{"\u00A0"}!
announce-wolves = Loups{"\u00A0"}!
announce-pikes = Piques{"\u00A0"}!
announce-eagles = Aigles{"\u00A0"}!
announce-lancers = Lanciers{"\u00A0"}!
announce-giants = Géants{"\u00A0"}!

story-opening = Khar Khan est venu pendant que vous gardiez les troupeaux. Dix camps sont à lui désormais, et votre sœur est dans l'un d'eux.
story-ending = L'étendard noir gît dans la neige. Khulan compte deux fois les guerriers, puis tourne son cheval vers Karakorum.
camp-willow_ford = Gué du Saule
    .lines = Votre oncle sort de la cage et demande ce qui vous a pris si longtemps. Puis il raconte qu'ils ont emmené Khulan au camp du lutteur, et qu'elle mordait.
camp-salt_lick = La Saline
    .lines = Un porteur de sel a vu passer le chariot, et entendu quelqu'un y compter les gardes à voix haute. Le camp du lutteur est le prochain, dit-il, et lui n'irait pas.
camp-marmot_hill = Butte aux Marmottes
    .lines = Personne n'avait jamais renversé Bokh. Sous sa selle, vous trouvez une des bottes rouges de Khulan. Les ornières continuent vers l'est.
camp-bitter_well = Le Puits amer
    .lines = Les captifs devaient creuser pour trouver de l'eau. Ils disent qu'une fille chaussée d'une seule botte a détaché ici quarante chevaux, et s'est fait prendre au quarante et unième.
camp-red_cairn = Cairn rouge
    .lines = Quelqu'un a ajouté une pierre au cairn et, dessous, une bande de feutre rouge. Les bergers évitent la vallée suivante la nuit{"\u00A0"}: là-bas, les loups obéissent aux ordres.
camp-wolf_hollow = Combe aux Loups
    .lines = Les loups s'éclipsent sans leur mère. Elle rit en rendant son arc{"\u00A0"}: le Khan est monté vers les neiges, avec une bête à ne pas en croire vos yeux.
camp-crane_water = Rivière aux Grues
    .lines = Payé en menaces, le passeur parle volontiers. Le Khan a traversé il y a deux jours avec une cage, et un garde au pouce bandé.
camp-larch_pass = Col des Mélèzes
    .lines = Des guerriers descendent d'eux-mêmes de toutes les vallées. Dans la neige, des empreintes rondes, larges comme une porte de yourte, et à côté celle d'une petite botte.
camp-nine_tails = Neuf Queues
    .lines = L'arrière-garde du Khan jette ses étendards. Son capitaine demande seulement que vous emmeniez la fille{"\u00A0"}: elle n'a pas cessé de chanter depuis le col.
camp-black_standard = L'Étendard noir
    .lines = Khulan a déjà crocheté la serrure. Elle prend sa botte et votre arc de rechange. «{"\u00A0"}Il est juste derrière toi, dit-elle. Essaie de suivre.{"\u00A0"}»
    .companion = Khulan

ware-mutton_and_milk = Mouton et lait
ware-an_old_hand_advice = Conseil de vétéran
ware-hired_riders = Guerriers à gages
ware-hired_guards = Gardes à gages
ware-hired_scouts = Éclaireurs à gages
ware-hired_lancers = Lanciers à gages
ware-airag = Outre d'aïrag
ware-drill = Exercice
ware-scroll = Parchemin maudit
ware-silk_shirt = Chemise de soie
ware-damascus_steel = Acier de Damas
ware-remount = Cheval frais
ware-knucklebones = Osselets
ware-fur_coat = Pelisse

objective-camp = Prendre un camp
objective-caravan = Intercepter une caravane
objective-herd = Ramener un troupeau
objective-ford = Tenir un gué
objective-messenger = Rattraper les messagers
objective-siege = Brûler un convoi de siège
objective-warlord = Khar Khan
prize-archers = Archers montés
prize-lancers = Lanciers
prize-guards = Gardes lourds
prize-scouts = Éclaireurs
prize-silver = Argent
prize-levels = Niveaux
find-guarded = Brisez sa garde, ou éloignez-la
find-mound = Tumulus
    .about = Un grand coffre
find-war_shrine = Autel de la guerre
find-wind_shrine = Autel du vent
find-clan_shrine = Autel des clans
find-herd = Troupeau sauvage
    .about = Chaque cheval attrapé donne une recrue
find-clan = Clan ami
    .about = Des lanciers vous rejoignent
find-spring = Source
find-relay = Relais
find-storyteller = Conteur
    .about = Un niveau
find-outpost = Avant-poste pris
    .about = Ses gardes vous rejoignent
find-salt_cart = Chariot de sel
    .about = De l'argent
find-trader = Marchand ambulant

battle-random = Au hasard
battle-open_field = Rase campagne
battle-crossing = La traversée
battle-horns = Les cornes
battle-pass = Le col
battle-surrounded = Encerclés
battle-ice = Sur la glace

enemy-footman = Fantassin
    .about = Une simple ligne, sans rien pour arrêter une charge.
enemy-shieldman = Porte-bouclier
    .about = Son bouclier pare presque tout de face. Contournez-le, ou envoyez-lui une volée.
enemy-pikeman = Piquier
    .about = Plus vous arrivez vite sur sa pointe, pire c'est. Prenez-le à revers, dans un gué ou après une poursuite.
enemy-axeman = Porte-hache
    .about = Il vise là où vous allez. Changez de cap.
enemy-firepot = Porte-feu
    .about = Il explose en tombant. Éliminez-le parmi les siens.
enemy-shaman = Chaman
    .about = Il soigne ceux qui l'entourent. Éliminez-le en premier.
enemy-wolf = Loup
    .about = La meute court vous couper la route. Faites demi-tour.
enemy-eagle = Aigle
    .about = Ni l'eau ni les falaises ne l'arrêtent, mais il tourne large. Tournez serré.
enemy-rider = Pillard
    .about = Il est aussi rapide que vous. Menez-le dans un marais ou dans l'eau, et prenez son cheval.
enemy-horse_archer = Archer monté
    .about = Il tourne et tire. Une volée ou un faucon l'atteint.
enemy-lancer = Lancier
    .about = Il charge le long d'une ligne marquée. Écartez-vous-en.
enemy-giant = Géant
    .about = Les blessures le rendent plus rapide. Achevez-le, ou laissez-le.
enemy-bowman = Archer
    .about = Il tire de derrière les autres, et fuit dès qu'on l'atteint.
enemy-slinger = Frondeur
    .about = Trop vif et trop dispersé pour une charge. Tirez-lui dessus.
enemy-netter = Lance-filet
    .about = Son filet arrête un cheval. Éperonnez pour en sortir.
enemy-drummer = Tambour
    .about = Depuis la dernière ligne, il soutient le moral de son régiment.
enemy-torchman = Incendiaire
    .about = Il embrase l'herbe où vous vous cacheriez. Restez du côté d'où vient le vent.
enemy-cataphract = Cataphractaire
    .about = Les flèches glissent sur lui. Lance, sabots, charge ou feu passent.
enemy-cameleer = Chamelier
    .about = Les chevaux refusent de charger un chameau. Utilisez une volée.
enemy-wagon = Chariot
    .about = Il ne combat pas et ne s'arrête pas. Éloignez ses gardes.
enemy-catapult = Catapulte
    .about = Seul le feu l'endommage.
enemy-messenger = Messager
    .about = Il part chercher de l'aide. Éperonnez, ou ordonnez une volée.
troop-archers = Archers montés
    .about = Ils gardent leurs distances et tirent. La volée, c'est eux.
troop-scouts = Éclaireurs
    .about = Ils visent les étendards et rassemblent les chevaux errants.
troop-guards = Gardes lourds
    .about = Ils tiennent là où les autres cèdent, et sont durs à abattre.
troop-lancers = Lanciers
    .about = Ils n'ont pas d'arc. Ils mènent la charge.

rank-storms = Orages{"\u00A0"}: le danger de chaque contrée frappe trois fois plus souvent.
rank-drummers = Tambours{"\u00A0"}: la plupart des régiments en ont.
rank-drought = Sécheresse{"\u00A0"}: seuls les boss laissent du lait de soin.
rank-drill = Exercice{"\u00A0"}: les régiments pivotent deux fois plus vite.
rank-champions = Champions{"\u00A0"}: il y en a un sur chaque route, sauf la plus sûre.
rank-ensigns = Enseignes{"\u00A0"}: un étendard tombé est relevé, une fois.
rank-discipline = Discipline{"\u00A0"}: une patrouille reste en ordre quand elle poursuit.
rank-fury = Fureur{"\u00A0"}: les boss ont toutes leurs attaques dès le début.
rank-rally = Ralliement{"\u00A0"}: un régiment en déroute qui s'échappe revient, une fois.
rank-scars = Cicatrices{"\u00A0"}: une part de chaque blessure ne guérit jamais.

files-already-running = Une autre instance de Keshik est lancée et détient les sauvegardes.
files-waiting = Keshik est ouvert dans une autre fenêtre. Fermez-la, et celle-ci prendra le relais avec toute votre progression.
files-damaged = { $path } est endommagé ({ $error }). Il est conservé sous { $kept }, et la dernière copie valide, s'il y en a une, est utilisée.
files-damaged-unmovable = { $path } est endommagé et impossible à déplacer ({ $error }). Il reste tel quel{"\u00A0"}: les changements ne seront pas enregistrés.
files-unreadable = { $path } est illisible ({ $error }). Il reste tel quel{"\u00A0"}: les changements ne seront pas enregistrés.
files-newer = { $path } vient d'un Keshik plus récent. Il reste tel quel{"\u00A0"}: les changements ne seront pas enregistrés.
files-not-saves = ce n'est pas un fichier de sauvegardes exportées de Keshik
files-save-failed = Impossible d'enregistrer { $path }{"\u00A0"}: { $error }.
files-read-failed = Impossible de lire { $path }{"\u00A0"}: { $error }.
saves-none = il n'y a aucune sauvegarde ici
saves-newer = ces sauvegardes viennent d'un Keshik plus récent, donc rien n'a été importé
saves-too-large = Les sauvegardes et leurs replays dépassent 1{"\u00A0"}Gio. Sortez d'abord quelques replays du dossier.
saves-no-import = Il n'y a aucun import à annuler.
ride-rules-unreadable = ses règles sont illisibles

editor-new = Créer
editor-open = Ouvrir
editor-save = Enreg.
editor-save-as = Enreg./exporter
editor-undo = Annuler
editor-redo = Refaire
editor-ride = Essayer
editor-title = { $name }  ·  { $size }
editor-title-unsaved = { $name } (non enregistré)  ·  { $size }
editor-untitled = Sans titre
editor-packed-size =
    { $bytes ->
        [one] { $bytes } octet compressé
       *[other] { $bytes } octets compressés
    }
editor-hint-pen = Cliquez sur chaque sommet. Recliquez sur le premier, ou faites Entrée, pour fermer la forme.
editor-hint-hot-spot = Cliquez sur le point qui touche le sol.
editor-hint-erase = Déposez-le ici pour l'effacer.
editor-hint-chosen = Tirez un sommet, ou un bord pour en ajouter un. Déposez un sommet sur la ligne entre ses voisins pour l'effacer.
editor-hint-choose = Cliquez sur une forme pour la choisir. Avec Maj, choisissez-en d'autres ou encadrez des sommets. Glissez pour défiler, molette pour zoomer.
editor-hint-trace = Rognez le modèle, réglez ses colonnes et ses lignes, puis faites Tout tracer.
editor-hint-crop = Encadrez les cases, sans marge ni légende.
editor-hint-selected = Tirez ou décalez les sommets choisis. R les tourne et S change leur taille{"\u00A0"}; avec Maj, en sens inverse.
editor-hint-empty = Ouvrez ou déposez un modèle à tracer, ou commencez par Créer forme. Orientez à droite{"\u00A0"}; la dernière image est celle du repos.
editor-heading-shape = Forme
editor-new-shape = Créer forme (P)
editor-hot-spot = Appui (H)
editor-copy = Copier
editor-mirror = Miroir
editor-delete = Effacer
editor-turn = Tourner
editor-scale = Taille
editor-copy-to-frames = Copier partout
editor-raise = Devant
editor-lower = Derrière
editor-ask-tag = Le sprite auquel appartient cette forme. Le cavalier s'assoit sur le tag saddle.
editor-ask-colour = Une couleur, en #rrggbb, ou avec son opacité en #rrggbbaa
editor-not-a-colour = `{ $text }` n'est pas une couleur comme #8a5632.
editor-tag = Tag{"\u00A0"}: { $tag }
editor-heading-view = Vue
editor-onion-on = Pelure oui
editor-onion-off = Pelure non
editor-snap-on = Grille oui
editor-snap-off = Grille non
editor-fit = Tout
editor-heading-reference = Modèle
editor-cells-across = { $count } col.
editor-cells-down = { $count } lig.
editor-crop = Rogner (C)
editor-threshold = Seuil{"\u00A0"}: { $shade }
editor-threshold-auto = auto
editor-ask-threshold = Trace ce qui est plus sombre que ce seuil, de 1 à 255. Laissez vide pour un seuil automatique.
editor-trace-frame = Tracer image
editor-trace-all = Tout tracer
editor-heading-preview = En jeu
editor-pause = Pause
editor-play = Lire
editor-step = Pas
editor-no-reference = Ouvrez ou déposez d'abord un modèle à tracer.
editor-nothing-to-trace = Aucune forme sombre à tracer ici.
editor-frame-add = Ajouter image
editor-frame-duplicate = Dupliquer
editor-frame-earlier = ← Avant
editor-frame-later = Après →
editor-frame-delete = Effacer image
editor-ok = OK
editor-cancel = Annuler
editor-ask-open = Ouvrir un dessin, ou un modèle à tracer
editor-ask-save-as = Enregistrer en .ron, ou exporter en .kart, .svg ou .png
editor-ask-save = Enregistrer les changements de { $name }{"\u00A0"}?
editor-dont-save = Ignorer
editor-ask-replace = Remplacer { $path }{"\u00A0"}?
editor-replace = Remplacer
editor-ask-recover = L'éditeur s'est arrêté sans enregistrer le travail sur { $name }.
editor-restore = Restaurer
editor-discard = Jeter
editor-answer-first = Répondez d'abord à la question.
editor-exported = Exporté vers { $path }.
editor-change-refused = Ce changement a été annulé{"\u00A0"}: { $limit }.
editor-import-loss = { $path }{"\u00A0"}: { $loss }.

language-name = Français
back = Retour
on = Oui
off = Non
settings = Options
ride-on = Continuer
to-the-title = Écran titre
silver = { $amount } d'argent
silver-unit = d'argent
seconds = { $seconds } s
percent = { $amount }%
level = Niveau { $level }
player = Joueur { $number }
best = Record { $score }
mode-story = Histoire
    .about = Parcourez dix routes et battez le seigneur de guerre, en quatorze minutes environ.
mode-daily = Du jour
    .about = L'histoire du jour est la même pour tous{"\u00A0"}: premier cavalier, difficulté normale, sans l'aide de la ville.
mode-endless = Sans fin
    .about = Les routes ne finissent jamais, et la horde grandit jusqu'à votre chute.
mode-horde = Horde
    .about = Vous ne pouvez pas tomber, et avez huit armes évoluées et 300 guerriers. Dézoomez pour voir toute la horde.
mode-battle = Bataille
    .about = Votre armée contre la leur, jusqu'à ce que l'une cède. Sans vous, elle perdra{"\u00A0"}: contournez le bout de leur ligne.
choose-field = Terrain
choose-men = Soldats
results-broken = Votre armée fuit
points-routs = Points de déroutes
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
rank = Rang { $rank }
title-ride = En selle
title-continue = Reprendre { $time }
title-best = Record { $score }
title-town = Votre ville
title-cards = Cartes à gratter
title-more = Plus
title-quit = Quitter
choose-ride = Votre chevauchée
choose-mode = Mode
choose-difficulty = Difficulté
choose-enemies = Ennemis
choose-players = Joueurs
choose-rank = Rang
choose-no-rank = Aucun
choose-next-rank = Gagnez avec ce cavalier, en Normal ou Difficile, pour débloquer le rang suivant.
choose-best-rank = Rang { $rank } débloqué
choose-seed = Graine
choose-not-a-seed = Une graine est un nombre entier de 19 chiffres au plus.
choose-any-seed = Au hasard, ou à saisir
choose-ends-saved = Cela met fin à votre chevauchée sauvegardée. Ses gains sont conservés.
choose-seats = Chaque joueur en plus prend une manette ou les flèches. Choisissez un cavalier pour chacun, à tour de rôle.
choose-chosen = Choisi
choose-locked = Verrouillé. { $condition }
choose-start = Partir
settings-senses = Son et image
settings-music = Musique
settings-effects = Effets
settings-text-size = Taille du texte
settings-full-screen = Plein écran
settings-shake = Secousses
settings-flashes = Flashs
settings-play = Jeu
settings-speed = Vitesse du jeu
settings-auto-fire = Tir auto
settings-numbers = Dégâts affichés
settings-quiz = Vocabulaire
settings-language = Langue
settings-system-language = Langue du système
settings-colour-blind = Mode daltonien
settings-quality = Détails
quality-auto = Auto
quality-high = Élevés
quality-low = Faibles
quality-lowered = Cette machine est lente{"\u00A0"}: l'image est désormais moins détaillée. Cela se règle dans les Options.
saves-export = Exporter sauv.
saves-import = Importer sauv.
saves-exported = Vos sauvegardes sont dans { $path }.
saves-import-question = Ces sauvegardes remplacent les vôtres. Les vôtres sont conservées, et vous pourrez annuler l'import.
saves-undo = Annuler l'import
saves-imported = Les sauvegardes sont en place, et les précédentes conservées à côté.
mods = Mods
mods-about = Placez le dossier ou le zip d'un mod dans { $path }. Une chevauchée avec mods a ses propres records et ne débloque rien.
mods-faulty = Invalide
mods-none = Aucun mod pour l'instant.
settings-keys = Touches
settings-keys-about = La deuxième colonne est celle du joueur 2, quand le clavier est partagé.
settings-press-a-key = Quelle touche{"\u00A0"}?
settings-reset-keys = Réinitialiser
action-up = Haut
action-left = Gauche
action-down = Bas
action-right = Droite
action-spur = Éperon
action-feint = Feinte
action-fire = Tirer
action-order = Ordre
action-open = Ouvrir les gains
action-confirm = Valider
key-ArrowUp = Flèche haut
key-ArrowLeft = Flèche gauche
key-ArrowDown = Flèche bas
key-ArrowRight = Flèche droite
key-Space = Espace
key-Enter = Entrée
key-ShiftLeft = Maj gauche
key-ShiftRight = Maj droite
key-ControlLeft = Ctrl gauche
key-ControlRight = Ctrl droit
key-Period = .
key-Slash = /
pause = Pause
pause-about = { $mode } · { $difficulty } · graine { $seed }
pause-boosts = Tous vos bonus
pause-save = Sauver et quitter
pause-end = Abandonner
    .question = Abandonner cette chevauchée{"\u00A0"}?
    .about = Elle ne pourra pas être reprise. La ville garde sa part de l'argent.
    .yes = Abandonner
results-won = Victoire
results-died = Vous succombez
results-left = Chevauchée finie
results-new-best = Record battu{"\u00A0"}!
results-summary = Éliminations{"\u00A0"}: { $kills } en { $time } · graine { $seed }
results-silver = Argent pour la ville
results-cause = Cause de la défaite{"\u00A0"}: { $cause }. { $answer }
results-progress = { $count } sur { $goal }
results-again = Repartir
results-replay = Voir le replay
damage-warband = Troupe
damage-hooves = Sabots
damage-triggers = Reliques
points-kills = Points d'éliminations
points-bosses = Points de boss
points-riding = Points de critiques
points-objectives = Points d'objectifs
points-victory = Points de victoire
points-haste = Points de rapidité
records = Records
records-totals = Chevauchées { $rides } · victoires { $wins } · éliminations { $kills } · succès { $earned } sur { $all }
records-best = Les meilleures
records-modded = mods
records-latest = Les dernières
records-brings = Débloque{"\u00A0"}: { $prize }
records-after = Obtenez d'abord{"\u00A0"}: { $achievement }
records-earned = Obtenu
records-none = Chaque chevauchée est notée ici.
records-watch = Choisissez-en une pour la revoir.
records-ride = { $mode } · { $difficulty } · { $time } · { $score }
records-won-ride = { $mode } · { $difficulty } · { $time }, gagnée · { $score }
replay-position = { $now } sur { $end }
replay-approximate = approximatif{"\u00A0"}: joué avec d'autres règles
replay-cut-short = le fichier est tronqué
replay-ended = fin
replay-play = Lire
replay-pause = Pause
replay-leave = Quitter
replay-keep = Garder
replay-kept = Gardé
replay-skip = { $change } s
ride-unreadable = la chevauchée ne peut pas continuer{"\u00A0"}: { $cause }
codex = Codex
codex-weapons = Armes
codex-tactics = Tactiques
codex-relics = Reliques
codex-troops = Alliés
codex-enemies = Ennemis
shelf-hint = Pointez une image pour en savoir plus.
unlock-weapon = Arme
unlock-passive = Passif
unlock-rider = Cavalier
unlock-trick = Astuce
unlock-build = À bâtir à Karakorum{"\u00A0"}: { $building }.
credits = Crédits
credits-owed =
    Le galop s'inspire de The Horse in Motion, d'Eadweard Muybridge (1878).
    Le défilement s'inspire de Let's Do The Twist Again, de ST Connexion (1991).
    Émojis{"\u00A0"}: Twemoji, par Twitter, Inc. et d'autres contributeurs, sous CC BY 4.0.
    Leurs noms{"\u00A0"}: Unicode CLDR, sous licence Unicode.
    Alegreya SC, Fira Sans et Noto Serif TC, sous SIL Open Font License.
    DejaVu Sans Mono, sous licence Bitstream Vera.
    Noto Sans SC, JP, KR, Arabic et Devanagari, sous SIL Open Font License.
    Les traductions ont été faites par un modèle de langage.
    Réalisé avec Bevy, lyon et resvg.

rarity-common = Commune
rarity-rare = Rare
rarity-legendary = Légendaire
rarity-own = De cavalier
relic-tinderbox = Briquet
    .about = Un tir sur quatre embrase sa victime.
relic-naphtha = Naphte
    .about = Un homme en feu embrase son voisin, et le voisin fuit.
relic-forge_felt = Tablier de forge
    .about = Les flammes ne blessent ni vous ni votre troupe.
relic-fire_shoes = Fers rougis
    .about = L'éperon laisse une traînée de feu.
relic-powder_keg = Baril de poudre
    .about = Frapper un homme en feu peut causer une explosion qui renverse tout autour de lui.
relic-copper_bit = Mors de cuivre
    .about = L'eau conduit la foudre{"\u00A0"}: un coup sur un homme dans une rivière ou un marais en touche quatre autres.
relic-otter_skin = Peau de loutre
    .about = Vous traversez les rivières au galop.
relic-frost_charm = Charme de givre
    .about = Vos coups laissent parfois l'ennemi transi, et gèlent quiconque est dans l'eau.
relic-ice_pick = Pic à glace
    .about = Les ennemis transis subissent le double de dégâts.
relic-iron_hooves = Sabots de fer
    .about = Vous piétinez les ennemis entravés sans l'éperon.
relic-sinew = Tendon
    .about = Tout ce que vous faites tomber, exploser ou laissez au sol peut entraver.
relic-victory_horn = Trompe de victoire
    .about = Une déroute recharge votre éperon.
relic-white_flag = Drapeau blanc
    .about = À chaque déroute, deux hommes passent de votre côté.
relic-feast_cup = Coupe de festin
    .about = Chaque déroute vous rend 4 de santé.
relic-demon_mask = Masque de démon
    .about = Un coup critique effraie sa victime et ébranle son régiment.
relic-captains_bane = Tue-capitaine
    .about = Les porteurs d'étendard subissent le triple de dégâts.
relic-black_standard = Étendard noir
    .about = Une déroute sème bien plus de panique dans les régiments voisins.
relic-vulture_feather = Plume de vautour
    .about = Un fuyard éliminé sur dix laisse une pièce d'argent.
relic-barbs = Barbelures
    .about = Tirs, coups de taille et d'estoc font saigner, surtout ceux qui courent.
relic-wolf_tooth = Dent de loup
    .about = Ceux qui saignent subissent 50% de dégâts en plus, ce qui peut les faire fuir.
relic-red_thread = Fil rouge
    .about = Chaque ennemi que vous éliminez vous-même vous soigne un peu.
relic-silk_reins = Rênes de soie
    .about = Un virage serré tire un anneau de flèches.
relic-iron_stirrup = Étriers de fer
    .about = Rester immobile réduit les coups de moitié, comme le galop.
relic-wind_horse = Cheval de vent
    .about = Plus vous galopez droit, plus vous allez vite{"\u00A0"}: 40% de plus après quatre secondes.
relic-ibex_horn = Corne d'ibex
    .about = Vous montez les pentes comme si vous les descendiez, en vitesse comme en force.
relic-felt_boots = Bottes de feutre
    .about = Vous passez marais, sable et glace comme en plaine.
relic-thorn_spur = Éperon d'épines
    .about = Vous pouvez éperonner avant que l'éperon soit prêt, pour 5 de santé.
relic-bronze_mirror = Miroir de bronze
    .about = Un coup reçu repousse et effraie tous ceux qui sont proches.
relic-pike_breaker = Brise-piques
    .about = L'éperon vous fait aussi traverser les piques.
relic-wolf_pelt = Peau de loup
    .about = Les hautes herbes vous cachent même au galop, et vous y frappez deux fois plus fort.
relic-signal_flags = Fanions
    .about = Votre troupe est prête deux fois plus vite pour un nouvel ordre.
relic-pitch_pot = Pot de poix
    .about = La volée de votre troupe est faite de flèches de feu.
relic-blood_oath = Pacte de sang
    .about = Quand vous devriez tomber, 60 de vos guerriers tombent à votre place.
relic-catch_pole = Perche-lasso
    .about = Les ennemis montés laissent en tombant six fois plus de chevaux à rassembler.
relic-spirit_banner = Étendard des âmes
    .about = Chacun de vos guerriers qui tombe effraie les ennemis autour de lui.
relic-forked_head = Pointes fourchues
    .about = Chaque tir se divise en deux à l'impact.
relic-pack_saddle = Selle de bât
    .about = Vous pouvez porter une cinquième arme.
relic-twin_eagles = Aigles jumeaux
    .about = Chaque arme frappe une fois de plus entre ses coups, moitié moins fort.
relic-paiza = Païza
    .about = Chaque marchand vous offre un article. Une relique n'est pas un article.
relic-scales = Balance du marchand
    .about = Chaque centaine d'argent dans votre bourse ajoute 6% aux dégâts de vos armes, jusqu'au double.
relic-temur = Carquois du père
    .about = Toutes les quinze éliminations, il tire un éventail de flèches sur ses poursuivants.
relic-saran = Choc
    .about = Son éperon finit par un choc qui disperse les lignes et ébranle le régiment.
relic-bataar = Vieille école
    .about = Les flèches de sa troupe ébranlent le moral du régiment touché.
relic-altan = Œil de faucon
    .about = Toutes ses armes frappent plus fort de plus loin.
relic-jochi = Coup bas
    .about = Dégâts presque doublés contre les ennemis qui s'éloignent.
relic-khutulun = Invaincue
    .about = Tous ses coups renversent{"\u00A0"}: ils passent donc l'armure et brisent les lignes.
relic-teb = Élu du ciel
    .about = La foudre répond à chaque coup qu'il reçoit.
relic-yusuf = Odeur de chameau
    .about = Les chevaux ennemis n'approchent pas de son chameau.
relic-oyuna = Bergère
    .about = Un virage serré regroupe les ennemis autour d'elle comme des moutons.
relic-gombo = Quiétude
    .about = Plus il va lentement, plus souvent le froid ralentit ceux qui l'entourent.

hud-fallen = À terre
hud-journey = Camp { $number }{"\u00A0"}: { $place }
hud-in-the-field = Ennemis{"\u00A0"}: { $count }
hud-banked = { $count } à ouvrir { $device ->
        [touch] (touchez)
        [pad] (Select)
       *[keys] ({ $key })
    }
hud-metres = { $distance } m
hud-tick = Tick { $time } ms
hud-frame = Image { $time } ms
goal-siege = Restez dans l'anneau pour libérer{"\u00A0"}: { $place }
goal-fork = Suivez un panneau vers l'objectif { $number }
road-prize = Prix{"\u00A0"}: { $prize }
goal-camp = Brisez la garnison
goal-caravan = Arrêtez tous les chariots
goal-herd = Restez près du troupeau et menez-le à l'enclos
goal-ford = Brisez chaque vague pendant sa traversée
goal-messenger = Rattrapez les messagers avant qu'ils trouvent de l'aide
goal-torch = Passez près du feu pour prendre une torche
goal-engines = Passez près de chaque engin avec la torche
goal-warlord = Continuez jusqu'à Khar Khan
goal-finale = Brisez la grande armée
goal-battle = Brisez leur armée avant que la vôtre cède
announce-enraged = Fureur{"\u00A0"}!

corps-bows = Arcs
corps-lances = Lances
corps-guards = Gardes
corps-north = Division nord
corps-centre = Division centrale
corps-south = Division sud
order-recall = Toutes les ailes · Revenez
order-back = Revenez
order-wait = Attendez ici
order-hide = Cachez-vous ici
order-charge = Charge
order-harass = Encerclez et tirez
order-pin = Retenez-les
order-feint = Feignez la fuite
warning-pikes = Piques dressées sur le trajet
warning-river = Eau profonde sur le trajet
warning-cliff = Falaise sur le trajet
warning-resting = Pas encore prêts

news-baited = Ils mordent à l'hameçon
news-wary = Ils ne s'y laissent pas prendre
news-ambushed = Ils étaient cachés{"\u00A0"}!
news-feigned = C'était une feinte{"\u00A0"}!
news-reserve = Leur réserve{"\u00A0"}!
news-pikes = Des piques{"\u00A0"}! On décroche
news-barred = Eau profonde{"\u00A0"}! On décroche
news-shaken = Ébranlés{"\u00A0"}! On se replie
news-hidden = Cachés
news-givenup = Objectif abandonné

tactic-charge = Charge
    .about = Les lances foncent droit sur leur cible et la traversent. C'est contre un front solide que la charge fait le moins et coûte le plus.
tactic-flank = Flanc
    .about = Un coup de côté coûte à un régiment 1,8 fois plus de moral. Un régiment pivote lentement, et fait face au plus proche.
tactic-rear = À revers
    .about = Un coup par derrière lui coûte 2,6 fois plus de moral, et évite ses boucliers et ses piques.
tactic-downhill = En descente
    .about = Une charge en descente frappe jusqu'à 70% plus fort.
tactic-volley = Volée
    .about = Vos arcs tournent autour d'un régiment et tirent quatre volées. Il pivote vers eux, et vous présente son flanc.
tactic-feint = Fuite simulée
    .about = Une aile s'approche puis fuit, vers votre aile cachée si vous en avez une. La plupart des généraux ne s'y laissent prendre qu'une fois.
tactic-disorder = Lignes brisées
    .about = Une poursuite, un gué, un bois ou le feu défont les lignes. Boucliers et piques ne servent alors plus, même de face.
tactic-ambush = Embuscade
    .about = Une aile qui attend dans les hautes herbes ou un bois est cachée. De là, sa charge frappe 2,5 fois plus fort.
tactic-lance = Lance couchée
    .about = Éperonnez en plein galop, en ligne droite. Vous frappez quatre fois plus fort, et semez la peur.
tactic-banner = Étendard abattu
    .about = Maintenez Tirer, et relâchez quand l'anneau devient doré. La flèche abat un étendard qu'aucune ligne ne couvre, une fois toutes les 20 secondes.
tactic-pikes = Piques
    .about = Vos ailes décrochent devant un front de piques solide. Un carré a un front de chaque côté.
tactic-flags = Drapeaux
    .about = Le drapeau d'un régiment penche quand son moral baisse, se déchire à la moitié et tombe à la déroute. S'il fuit drapeau levé, c'est une feinte.
general-boar = Le Sanglier
    .about = Le Sanglier envoie tout le monde, et poursuit tout ce qui fuit. Menez-le par le bout du nez.
general-ox = Le Bœuf
    .about = Le Bœuf couvre un flanc et garde une forte réserve. Brisez son front avant qu'elle arrive.
general-fox = Le Renard
    .about = Le Renard feint la fuite. S'ils fuient drapeau levé, ne les suivez pas.
general-owl = Le Hibou
    .about = Le Hibou cache des régiments dans les hautes herbes. Restez à l'écart.

report = Rapport
report-none = Aucun régiment n'a cédé pendant cette chevauchée.
report-worn-down = À l'usure
report-key = Vous êtes en blanc, vos alliés en bleu, l'ennemi en rouge. Choisissez une déroute pour la revoir.
hint-zoom =
    { $device ->
        [touch] Zoomez avec les boutons + et −.
        [pad] Zoomez avec les boutons de tranche.
       *[keys] Zoomez avec la molette, ou Page préc. et Page suiv.
    }
hint-ride =
    { $device ->
        [touch] Glissez n'importe où pour chevaucher.
       *[other] Chevauchez avec { $keys }, les flèches ou un stick.
    }
hint-auto-fire = Votre arme frappe toute seule.
hint-shoot =
    { $device ->
        [touch] Vous tirez en chevauchant.
        [pad] Maintenez la gâchette droite pour tirer.
       *[keys] Maintenez { $key } pour tirer.
    }
hint-follow = Suivez un panneau. Les perles bleues que lâchent les ennemis sont de l'expérience.
hint-gallop = Le galop réduit les coups de moitié, sauf ceux des piques, et l'arc de corne frappe deux fois plus fort vers l'arrière.
hint-spur =
    { $device ->
        [touch] Le bouton Éperon
        [pad] Le bouton du bas
       *[keys] { $key }
    } éperonne votre cheval{"\u00A0"}: il fonce sans dommage à travers tout, sauf les piques.
hint-rings = Les anneaux rouges vont être frappés. Sortez-en.
hint-order =
    { $device ->
        [touch] Touchez le bouton Ordre
        [pad] Appuyez sur le bouton du haut
       *[keys] Appuyez sur { $key }
    } pour lancer vos cavaliers sur l'ennemi.
hint-point =
    { $device ->
        [touch] Glissez depuis le bouton Ordre
        [pad] Maintenez le bouton du haut et inclinez un stick
       *[keys] Maintenez { $key } ou le clic droit
    } pour désigner{"\u00A0"}: un ennemi pour attaquer, le sol pour attendre, vous-même pour rappeler.
hint-flank = Fixez-les avec vos arcs. Puis contournez-les, et envoyez vos lances sur leur flanc.
hint-feint = Les piques arrêtent toute charge de face. { $device ->
        [touch] Le bouton Feinte
        [pad] Le bouton de gauche
       *[keys] { $key }
    } simule une fuite, et la poursuite brise leurs lignes.
hint-grass = Envoyez une aile se cacher dans les hautes herbes. Attirez l'ennemi devant elle, puis lancez-la.
hint-lance = Galopez tout droit jusqu'à ce que votre lance s'abaisse. Puis { $device ->
        [touch] éperonnez
        [pad] éperonnez
       *[keys] éperonnez avec { $key }
    } à travers leurs lignes.
hint-banner = Passez derrière eux, maintenez { $device ->
        [touch] le bouton Arc
        [pad] la gâchette droite
       *[keys] { $key }
    }, et relâchez quand l'anneau devient doré pour abattre leur étendard.
hint-deploy =
    { $device ->
        [touch] Faites glisser une division pour la déplacer. Touchez le bouton Ordre
        [pad] Maintenez le bouton du haut et pointez pour déplacer une division. Appuyez brièvement dessus
       *[keys] Faites glisser une division avec le clic droit pour la déplacer. Appuyez sur { $key }
    } pour lancer la bataille.
hint-rout = Ils fuient{"\u00A0"}! Rattrapez-les.
hint-swim = Les chevaux nagent lentement, et les hommes à pied doivent trouver un gué.
hint-join = Un ami peut vous rejoindre à tout moment{"\u00A0"}: bouton du bas d'une autre manette, ou { $key } pour les flèches.
hint-pick-up = Passez près de votre ami à terre pour le relever.
offer-new = Nouveau
offer-evolution = Évolution
offer-damage = Dégâts
offer-every = Délai
offer-count = Nombre
offer-reach = Portée
offer-width = Largeur
offer-in-all = Au total{"\u00A0"}: { $boosts }
offer-evolves = Fait évoluer au niveau 5{"\u00A0"}: { $weapon }
offer-evolves-with = Évolue avec{"\u00A0"}: { $passive }
offer-works-with = Se combine avec{"\u00A0"}: { $things }
offer-banish = Bannir ({ $count })
offer-banishing = Choisissez ce que vous ne voulez plus jamais voir
offer-chest = Prenez-en une
chest = Un grand coffre
    .quiz = Grattez le moins possible, puis nommez l'image. Une erreur coûte les reliques.
    .plain = La pellicule restante achète des reliques.
    .unit = % de pellicule restante
    .stake =
        { $count ->
            [1] Une relique
            [2] { $foil }%{"\u00A0"}: deux au choix
           *[other] { $foil }%{"\u00A0"}: trois, et une rare
        }
offer-supplies = Vivres
    .about = Une gorgée et un peu d'argent.
offer-reroll = Relancer ({ $count })
offer-skip = Passer{"\u00A0"}: { $gifts }
gift-silver = +{ $amount } d'argent
gift-health = Soigne { $count }
gift-troops =
    { $count ->
        [one] +{ $count } guerrier
       *[other] +{ $count } guerriers
    }
gift-levels =
    { $count ->
        [one] +{ $count } niveau
       *[other] +{ $count } niveaux
    }
camp-free = { $place } est libre
camp-troops =
    { $count ->
        [one] { $count } guerrier vous suit désormais.
       *[other] { $count } guerriers vous suivent désormais.
    }
camp-companion = { $name } les mène.
camp-to-the-trader = Chez le marchand
camp-card = La carte du marchand
    .quiz = Nommez l'image. Moins vous grattez, plus vous gagnez d'argent.
    .plain = Moins vous grattez, plus vous gagnez d'argent.
shop = Le marchand
shop-sold = Vendu
shop-means = { $silver } d'argent  ·  santé { $health } sur { $full }
shop-advice = Dépensez sans compter{"\u00A0"}: la ville reçoit un cinquième de l'argent gagné, dépensé ou non. Ce que vous réservez vous attend chez le prochain marchand.
shop-lock = Réserver
shop-locked = Réservé
shop-reroll = Relancer{"\u00A0"}: { $price } d'argent
shop-next = Joueur suivant
stat-speed = { $change }% de vitesse max
stat-turning = { $change }% de maniabilité
stat-health = { $change } de santé
stat-shield = { $change } de bouclier rechargeable
stat-armour = { $change }% d'armure
stat-mending = { $change } de santé par seconde
stat-respite = { $change }% de répit après un coup
stat-revivals =
    { $count ->
        [one] { $change } vie en réserve
       *[other] { $change } vies en réserve
    }
stat-woodcraft = { $change }% de vitesse parmi les arbres, qui ne bloquent plus
stat-spur = { $change }% de recharge d'éperon
stat-trample = { $change }% de dégâts de piétinement
stat-might = { $change }% de dégâts
stat-haste = { $change }% de cadence
stat-volley = { $change } à tout ce que vous tirez, lancez ou envoyez
stat-ricochet =
    { $count ->
        [one] { $change } ricochet
       *[other] { $change } ricochets
    }
stat-piercing = { $change } de perforation
stat-reach = { $change }% de portée
stat-tail = { $change }% de dégâts de l'arc de corne vers l'arrière
stat-riders = { $change } à la troupe de départ
stat-recruits = { $change }% de guerriers par camp
stat-drums = { $change }% de dégâts de la troupe
stat-mettle = { $change }% de santé de la troupe
stat-magnet = { $change }% de rayon de collecte
stat-learning = { $change }% d'expérience
stat-levels =
    { $count ->
        [one] { $change } niveau au départ
       *[other] { $change } niveaux au départ
    }
stat-rerolls =
    { $count ->
        [one] { $change } relance
       *[other] { $change } relances
    }
stat-plunder = { $change }% d'argent sur les vaincus
stat-flasks = { $change }% de lait de soin
stat-purse = { $change } d'argent pour les marchands
stat-haggling = { $change }% de pouvoir d'achat
stat-luck = { $change }% de gains au grattage
stat-storming = { $change }% de vitesse pour libérer les camps
stat-banishes = { $change } à bannir
stat-slots = { $change } aux emplacements d'arme
stat-orders = { $change }% de recharge des ordres
hazard-stomp = Un coup écrasant
hazard-arrow = Une flèche
hazard-axe = Une hache de jet
hazard-fire = Le feu
hazard-lightning = La foudre
hazard-whirlwind = Un tourbillon
hazard-ice = La glace
hazard-net = Un filet
hazard-stone = Une pierre

town-name = Karakorum
town-tool-build = Bâtir (B)
town-tool-road = Rue (R)
town-tool-pull-down = Démolir (X)
town-tool-undo = Annuler (U)
town-ride-out = Partir
town-style-painted = Peint
town-style-dense = Lettres
town-style-low = Simple
town-welcome = Les chevauchées rapportent de l'argent. Bâtissez le long d'une rue, et chaque bâtiment aidera la suivante. Pour voir la ville en texte brut, maintenez la touche en haut à gauche, sous Échap.
town-build-title = Bâtir, avec { $amount } d'argent
town-built = Bâti
town-group-workshops = Ateliers{"\u00A0"}: chacun donne un atout et débloque du nouveau
town-group-homes = Logis
town-group-land = Terrain
town-group-ornaments = Arbres et lumières
town-opens =
    { $kind ->
        [weapon] Débloque une arme{"\u00A0"}: { $name }
        [relic] Débloque une relique{"\u00A0"}: { $name }
        [ware] Les marchands vendent{"\u00A0"}: { $name }
       *[find] Trouvaille en route{"\u00A0"}: { $name }
    }
town-pull-down = Démolir
town-save-text = Exporter en texte
town-save-coloured = Exporter en texte coloré
town-view-saved = Vue enregistrée sous { $path }.
town-no-folder = Aucun dossier où l'enregistrer.
town-upgrade = Niveau { $level } pour { $cost } d'argent
town-move = Déplacer
town-pull-down-for = Démolir, rend { $amount } d'argent
town-perk-joined = { $name }, niveau { $level }. À chaque chevauchée{"\u00A0"}: { $perks }.
town-perk-cut-off = { $name }, niveau { $level }. Tracez une rue jusqu'à la porte pour obtenir { $perks }.
town-would-build = { $cost } d'argent. { $about }
town-would-move = Placer ici.
town-would-pull-down = Démolir{"\u00A0"}: { $name }. Vous récupérez { $amount } d'argent.
town-did-build = Bâti pour { $cost } d'argent.
town-did-pull-down = Démoli. Vous récupérez { $amount } d'argent.
town-in-hand = En main{"\u00A0"}: { $tool }
town-nothing-here = Il n'y a rien ici.
town-plan-gone = Cela ne peut plus être bâti.
town-too-dear = Cela coûte { $cost } d'argent, et vous avez { $amount }.
town-already-built = La ville a déjà ce bâtiment{"\u00A0"}: { $name }.
town-top-level = Impossible de faire mieux.
town-unknown-building = Personne ne sait ce que c'est.
town-needs-gate = La ville a besoin de sa porte.
town-in-the-way = La place est prise{"\u00A0"}: { $name }.
town-outside = C'est hors des terres de la ville.
building-road = Rue
    .about = Relie les bâtiments à la porte. Glissez pour la tracer.
building-water = Eau
    .about = Glissez pour creuser un ruisseau ou un étang.
building-wall = Mur
    .about = Glissez pour l'élever.
building-field = Champ
    .about = Glissez pour le semer.
building-gate = Porte
    .about = Toute chevauchée part d'ici, et toute rue doit y mener.
building-well = Puits
    .about = De l'eau claire dans chaque outre.
building-bowyer = Archerie
    .about = Des arcs courts, faits pour tirer en arrière.
building-granary = Grenier
    .about = Personne ne part le ventre vide.
building-falconry = Fauconnerie
    .about = Un œil perçant trouve ce que l'herbe cache.
building-relay_post = Relais
    .about = Un cheval frais à chaque étape.
building-smithy = Forge
    .about = Du meilleur fer sur chaque pointe.
building-market = Marché
    .about = Vous apprenez le juste prix des choses.
building-barracks = Caserne
    .about = Certains vous suivent dès la première lieue.
building-fletcher = Atelier de flèches
    .about = Des flèches par charretées.
building-wine_house = Taverne
    .about = L'ennemi s'y fournit aussi, et en garde sur lui.
building-stable = Écurie
    .about = Issus de ceux qui s'en sont tirés.
building-weaver = Tisserand
    .about = Une chemise de soie empêche la flèche de s'enfoncer.
building-apothecary = Apothicaire
    .about = Quelque chose d'amer, avant de partir.
building-pottery = Poterie
    .about = Des pots qui éclatent sur les palissades.
building-armourer = Armurier
    .about = Des écailles de fer, lacées serré.
building-mill = Moulin
    .about = L'avoine donne du poids au cheval.
building-tannery = Tannerie
    .about = Des peaux pour les tambours de guerre.
building-school = École
    .about = Les vieux cavaliers racontent aux jeunes ce qui a mal tourné.
building-tea_house = Maison de thé
    .about = La tête froide après un coup dur.
building-watchtower = Tour de guet
    .about = Vous apprenez à juger les distances.
building-inn = Auberge
    .about = Votre réputation vous précède.
building-mint = Monnaie
    .about = On y frappe les cartes des marchands.
building-salt_office = Régie du sel et du fer
    .about = Une taxe sur tout, ennemi compris.
building-library = Bibliothèque
    .about = Il y a toujours une autre façon de faire.
building-treasury = Trésor
    .about = Vous partez avec de l'argent à la ceinture.
building-temple = Temple
    .about = On y prie pour vous, et une fois par chevauchée, ça marche.
building-palace = Palais
    .about = Un khan part avec de l'avance.
building-tent = Yourte
    .about = Au bord d'une rue, attire plus de passants.
building-great_tent = Grande yourte
    .about = Au bord d'une rue, attire plus de passants.
building-cottage = Chaumière
    .about = Au bord d'une rue, attire plus de passants.
building-house = Maison
    .about = Au bord d'une rue, attire plus de passants.
building-courtyard = Maison à cour
    .about = Au bord d'une rue, attire plus de passants.
building-tree = Orme
    .about = Pour l'ombre.
building-pine = Pin
    .about = Pour l'ombre.
building-blossom = Abricotier
    .about = Pour l'ombre.
building-lantern = Lanterne
    .about = Brille la nuit.
building-fire = Feu
    .about = Brille la nuit.
