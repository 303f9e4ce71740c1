### Translated from English by a language model.

achievement-first_camp = Fumaça no vau
    .about = Cumpra um objetivo.
achievement-boss = Maior o tombo
    .about = Vença um chefe.
achievement-three_camps = Longe de casa
    .about = Cumpra três objetivos em uma cavalgada.
achievement-first_rout = Eles fogem
    .about = Ponha um regimento em debandada.
achievement-thousand = Um longo dia
    .about = Derrote { $goal } em uma cavalgada.
achievement-first_chest = Sob a película
    .about = Abra um grande baú.
    .trick = Algumas raspadas curtas no meio revelam mais que uma longa.
achievement-hundred = Comandante de cem
    .about = Lidere { $goal } guerreiros.
achievement-evolution = Obra-prima
    .about = Evolua uma arma.
achievement-victory = Khan dos khans
    .about = Vença a história.
achievement-silver = Rota da seda
    .about = Ganhe { $goal } de prata no total.
achievement-trample = Marcas de casco
    .about = Atropele { $goal } no total.
achievement-keen = Tiro de despedida
    .about = Derrote { $goal } com golpes críticos em uma cavalgada.
achievement-veteran = Trança grisalha
    .about = Alcance o nível { $goal }.
    .trick = Use Banir cedo no que nunca vai servir: todas as ofertas seguintes ficam melhores.
achievement-keshik = Keshik
    .about = Lidere { $goal } guerreiros.
achievement-tumen = Tümen
    .about = Derrote { $goal } em uma cavalgada.
    .trick = Inimigos em debandada valem o dobro de experiência, se você os alcançar.
achievement-arsenal = Quatro ventos
    .about = Evolua quatro armas em uma cavalgada.
    .trick = Uma passiva que evolui uma das suas armas aparece três vezes mais, a partir do nível 2 da arma.
achievement-bosses = Mastro de troféus
    .about = Vença { $goal } chefes no total.
achievement-five_wins = Dinastia
    .about = Vença cinco cavalgadas.
achievement-hard_victory = Eterno céu azul
    .about = Vença no Difícil.
    .trick = O galope reduz todo golpe à metade, menos o de pique. Nunca lute parado.
achievement-daily = Madrugador
    .about = Vença uma cavalgada diária.
    .trick = A cavalgada diária tem todas as armas e relíquias, mesmo as bloqueadas.
achievement-endless = Sem horizonte
    .about = Cavalgue por vinte minutos.
    .trick = No Sem fim, a segunda volta pelas estradas tem o dobro do exército da primeira.
achievement-legend = História secreta
    .about = Derrote { $goal } no total.
    .trick = Afaste a visão na Horda: o milhão inteiro é simulado, um por um.
achievement-routs = Fama que chega antes
    .about = Ponha { $goal } regimentos em debandada no total.
achievement-more_routs = Flagelo
    .about = Ponha { $goal } regimentos em debandada no total.
achievement-most_routs = Vento no capim
    .about = Ponha { $goal } regimentos em debandada no total.
    .trick = Quebre primeiro o regimento mais fraco: a fuga dele abala todos os vizinhos.
achievement-captains = Caça-estandartes
    .about = Derrote { $goal } capitães no total.
    .trick = Batedores miram nos estandartes, e uma linha sem estandarte logo foge.
achievement-more_captains = Tenda de estandartes
    .about = Derrote { $goal } capitães no total.
achievement-finds = Fora da estrada
    .about = Pegue { $goal } achados no total.
achievement-more_finds = Cada recanto
    .about = Pegue { $goal } achados no total.
achievement-most_finds = Cartógrafo
    .about = Pegue { $goal } achados no total.
    .trick = Dá para atrair a guarda de um achado para longe. Depois, contorne-a e volte.
achievement-chests = Ladrão de tumbas
    .about = Abra { $goal } grandes baús no total.
achievement-more_chests = Tesouro
    .about = Abra { $goal } grandes baús no total.
    .trick = O mercador guarda o que você reservar até você poder pagar.
achievement-relics = Carregado
    .about = Tenha { $goal } relíquias em uma cavalgada.
    .trick = Só aparecem relíquias úteis ao seu equipamento: especialize-se e as certas virão.
achievement-burned = Capim negro
    .about = Derrote { $goal } com fogo no total.
achievement-more_burned = Léguas de cinzas
    .about = Derrote { $goal } com fogo no total.
    .trick = O fogo corre com o vento. Acenda o capim de onde ele sopra para um regimento, e este se desorganiza.
achievement-warband = Por outras mãos
    .about = Faça seu bando derrotar { $goal } no total.
achievement-more_warband = General
    .about = Faça seu bando derrotar { $goal } no total.
    .trick = Uma carga saída de um esconderijo causa duas vezes e meia o dano. Mande uma ala para o capim alto.
achievement-fords = Pés molhados
    .about = Defenda { $goal } vaus no total.
achievement-more_fords = Guardião da travessia
    .about = Defenda { $goal } vaus no total.
achievement-herds = Pastor
    .about = Leve { $goal } manadas para casa no total.
achievement-more_herds = Dez mil cascos
    .about = Leve { $goal } manadas para casa no total.
    .trick = Os batedores recolhem cavalos soltos para você.
achievement-caravans = Pedágio
    .about = Assalte { $goal } caravanas no total.
achievement-more_caravans = Fim da rota da seda
    .about = Assalte { $goal } caravanas no total.
    .trick = Os guardas seguem a caravana. Atraia-os para longe e volte para pegar as carroças.
achievement-messengers = Sem notícias
    .about = Pegue os mensageiros { $goal } vezes no total.
achievement-sieges = Lenha
    .about = Queime { $goal } comboios de cerco no total.
achievement-camps = Libertador
    .about = Cumpra { $goal } objetivos no total.
achievement-spender = Desapego
    .about = Gaste { $goal } de prata com mercadores no total.
achievement-rank_1 = Comandante de dez
    .about = Vença no grau 1.
    .trick = Raios incendeiam o capim alto. Fique fora dele na tempestade.
achievement-rank_3 = Comandante de mil
    .about = Vença no grau 3.
achievement-rank_6 = Marechal
    .about = Vença no grau 6.
    .trick = Os tamborileiros ficam na última fileira: mais um motivo para contornar.
achievement-rank_10 = Grande Khan
    .about = Vença no grau 10.
    .trick = Não há mais nada para ensinar a você.
achievement-win_saran = A lenda de Saran
    .about = Vença com Saran.
    .trick = Uma carga morro abaixo bate muito mais forte. Tome antes o terreno alto.
achievement-win_bataar = A lenda do Velho Bataar
    .about = Vença com o Velho Bataar.
    .trick = Guardas pesados seguram a linha onde outros cedem.
achievement-win_altan = A lenda de Altan
    .about = Vença com Altan.
    .trick = Em terreno alto, um arco alcança até 50% mais longe.
achievement-win_jochi = A lenda de Jochi
    .about = Vença com Jochi.
    .trick = Um regimento que persegue você se desorganiza, e seus piques falham.
achievement-win_khutulun = A lenda de Khutulun
    .about = Vença com Khutulun.
    .trick = Um golpe pesado atravessa a armadura de um catafractário.
achievement-win_teb = A lenda de Teb
    .about = Vença com Teb.
    .trick = Um regimento se desorganiza no vau. Ataque-o ali.
achievement-win_yusuf = A lenda de Yusuf
    .about = Vença com Yusuf.
    .trick = Cavalos não avançam contra camelos, mas uma salva nem liga para eles.
achievement-win_oyuna = A lenda de Oyuna
    .about = Vença com Oyuna.
    .trick = Quem vai a pé precisa de um vau. Atravesse a nado e eles se espalham.
achievement-win_gombo = A lenda de Gombo
    .about = Vença com Gombo.
    .trick = Um quadrado não tem flanco, mas mal se move. Deixe-o plantado.

cards-title = Raspadinhas
cards-mix = de tudo
cards-topic-learnt = { $learnt } de { $total }
cards-topic-learnt-best = { $learnt } de { $total } · recorde { $best }
cards-show-learnt = O que você aprendeu
cards-own-deck = Seu próprio baralho é um arquivo CSV com as colunas emoji e word. Solte-o aqui ou execute keshik cards --deck ARQUIVO.
cards-font-lacks = Nenhuma fonte tem U+{ $code }, necessário para `{ $word }`. Instale uma fonte para essa escrita.
cards-number = Cartela { $number } de { $total }
cards-lives-and-score =
    { $lives ->
        [0] Sem vidas · pontos: { $score }
        [1] Última vida · pontos: { $score }
       *[other] { $lives } vidas · pontos: { $score }
    }
cards-unit-points = pontos
cards-won = { $unit } de prêmio
cards-on-offer = { $unit } em jogo
cards-hint =
    Arraste para raspar, ou guie a moeda com as setas
    ou o analógico e aperte Enter. Shift a levanta.
cards-scratch-first = Raspe antes
cards-missed = Errou
cards-take = Pegar
cards-next = Próxima
cards-score =
    { $score ->
        [one] { $score } ponto
       *[other] { $score } pontos
    }
cards-named = Acertos: { $named } de { $played } · Recorde { $best }
cards-named-new-best = Acertos: { $named } de { $played } · Novo recorde!
cards-missed-nothing = Você não errou nenhuma.
cards-missed-some = Estas vão aparecer mais vezes. Aperte uma para ouvir.
cards-play-again = Jogar de novo
cards-another-topic = Outro tema
cards-learnt =
    { $total ->
        [one] { $learnt } de { $total } palavra aprendida
       *[other] { $learnt } de { $total } palavras aprendidas
    }
cards-to-practise = { $count } para praticar, em vermelho. Aperte uma palavra para ouvir.
cards-page = Página { $page } de { $pages }
cards-none-met = Jogue uma rodada, e as palavras que encontrar ficarão aqui.
cards-speech-failed = O sistema não conseguiu falar { $voice }. Para ouvir estas palavras, adicione uma voz desse idioma ao speech-dispatcher.
cards-speech-no-voice = Para ouvir as palavras, adicione uma voz de { $voice } nas configurações de fala do sistema.
cards-speech-missing = Para ouvir as palavras, instale o espeak-ng ou o speech-dispatcher.

weapon-bow = Arco de chifre
    .about = Atira no inimigo mais próximo ou onde você mirar. Dano em dobro para trás, a galope.
    .counts = Flechas
    .evolution = Tormenta parta
    .evolved = Uma flecha atirada para trás a galope se divide em duas.
weapon-lance = Lança
    .about = Perfura quem está bem à frente. Precisa de galope: vá para cima deles.
    .counts = Inimigos
    .evolution = Relâmpago
    .evolved = Um raio pode saltar de cada homem perfurado.
weapon-sabre = Sabre
    .about = Corta pelo seu flanco. Passe rente a eles, em velocidade.
    .counts = Cortes
    .evolution = Lua crescente
    .evolved = Um corte pode lançar uma lâmina através das fileiras.
weapon-lasso = Laço
    .about = Ganha impulso quando você vira. Junta todos os que estão por dentro da curva.
    .counts = Laçadas
    .evolution = A grande caçada
    .evolved = Todos no laço ficam enredados.
weapon-fire = Flechas de fogo
    .about = Incendeiam o capim. Leve os perseguidores pelas chamas.
    .counts = Flechas
    .evolution = Fogo da estepe
    .evolved = Quem cruza as chamas as leva consigo.
weapon-falcon = Falcão
    .about = Mergulha nos maiores inimigos. Fique longe: um voo longo causa até o dobro de dano.
    .counts = Falcões
    .evolution = Águias-reais
    .evolved = Quem é atingido por uma águia foge de medo.
weapon-caltrops = Estrepes
    .about = Solta espinhos atrás de você no galope. Fuja e cruze o próprio rastro.
    .counts = Punhados
    .evolution = Campo de espinhos
    .evolved = Os espinhos causam sangramento.
weapon-whistle = Flecha sibilante
    .about = Voa para onde o cavalo aponta e atravessa tudo. Deixe-os em fila.
    .counts = Flechas
    .evolution = O sinal do khan
    .evolved = O silvo abala o moral de cada regimento que ela atravessa.
weapon-cord = Corda de caça
    .about = Estacas marcam seu rastro. Feche a volta para golpear e enredar todos lá dentro. Quando a corda acaba, a volta se fecha sozinha.
    .counts = Segundos de corda
    .evolution = Anel de fogo
    .evolved = A volta incendeia todos lá dentro.
weapon-stampede = Estouro
    .about = Cavalos soltos correm à sua frente, por cima de tudo. Galope reto para reuni-los.
    .counts = Cavalos
    .evolution = Manada do vento
    .evolved = No fim da corrida, os cavalos viram e voltam.
weapon-war_drums = Tambores
    .about = A batida abala o moral de quem a ouve. Cavalgue ao longo da frente de um regimento.
    .counts = Batidas
    .evolution = Trovão da hoste
    .evolved = Alguns fogem assim que a ouvem.
weapon-axe = Machadinha
    .about = Corta na ida e na volta. Cavalgue de modo a deixá-los entre você e ela.
    .counts = Machadinhas
    .evolution = Redemoinho
    .evolved = Cada machadinha gira ao seu redor depois que você a pega.
weapon-thunder = Pedra celeste
    .about = O raio salta de homem em homem. Vem mais rápido em terreno alto.
    .counts = Inimigos
    .evolution = Ira do céu
    .evolved = O raio atordoa e incendeia o capim.
weapon-flail = Mangual
    .about = Gira ao seu redor na ponta da corrente. Mantenha-os a essa distância.
    .counts = Cabeças
    .evolution = Estrela da manhã
    .evolved = Cada golpe pode lançar uma faísca em outro inimigo.
weapon-hounds = Cães de caça
    .about = Caçam sozinhos, e as mordidas fazem sangrar. Ficam perto de você, então fique perto da luta.
    .counts = Cães
    .evolution = Lobos azuis
    .evolved = A mordida imobiliza.
weapon-crossbow = Besta de cerco
    .about = Um virote atravessa a fileira toda. Recarrega três vezes mais rápido se você parar.
    .counts = Virotes
    .evolution = Lança de fogo
    .evolved = O virote pode explodir em chamas em cada homem que atravessa.
weapon-javelin = Dardos
    .about = Lançados a galope contra estandartes e chefes. Passe pelo capitão.
    .counts = Dardos
    .evolution = Estandarte do khan
    .evolved = Cada um fica onde cai e assusta quem está em volta.
weapon-mace = Maça
    .about = Sacode o chão ao seu redor. Freie o galope com força para golpear antes.
    .counts = Golpes
    .evolution = Terremoto
    .evolved = O chão fica rachado e fere quem passa.
weapon-bolas = Boleadeiras
    .about = Derrubam quem persegue você e saltam para o próximo. Deixe que o sigam.
    .counts = Boleadeiras
    .evolution = Rede do céu
    .evolved = Cada golpe junta os homens em volta.
weapon-horn = Trompa invernal
    .about = Uma rajada gela todos à sua frente. Soa mais vezes morro abaixo.
    .counts = Rajadas
    .evolution = Zud
    .evolved = Congela quem já está gelado.

passive-horseshoes = Ferraduras
    .about = Deixe-os para trás e volte a esporear mais cedo.
passive-bridle = Cabresto
    .about = Faça curvas mais fechadas.
passive-heart = Coração forte
    .about = Mais vida.
passive-shield = Escudo de vime
    .about = Leva golpes por você e recarrega enquanto nada o atinge.
passive-thumb_ring = Anel de arqueiro
    .about = Todas as armas atacam mais vezes.
passive-ricochet = Pontas rombudas
    .about = Flechas e boleadeiras ricocheteiam para outro inimigo.
passive-bodkins = Pontas de agulha
    .about = As flechas do seu arco perfuram.
passive-plunder = Alforjes
    .about = Mais prata, para os mercadores e a cidade.
passive-woodcraft = Mateiro
    .about = Atravesse os bosques em linha reta e mais rápido.
passive-whetstone = Pedra de amolar
    .about = Todas as armas batem mais forte.
passive-drums = Canto de guerra
    .about = Seus guerreiros lutam com mais força.
passive-lodestone = Pedra-ímã
    .about = Atrai experiência e prata de mais longe.
passive-milk = Leite de égua
    .about = Você se cura enquanto cavalga.
passive-armour = Cota de escamas
    .about = Todo golpe fere menos.
passive-quiver = Aljava funda
    .about = Mais um de tudo o que você atira, lança ou envia.
passive-banner = Estandarte de crina
    .about = Mais guerreiros se juntam, e menos caem.

rider-temur = Temür
    .about = Filho de pastor, com o arco do pai. Bom em tudo, se tiver tempo.
rider-saran = Saran
    .about = Ela não contorna: atravessa. Uma lança, um cavalo pesado e a espora sempre pronta.
rider-bataar = Velho Bataar
    .about = Entrevado demais para lutar, orgulhoso demais para ficar em casa. Seus guerreiros lutam por ele.
rider-altan = Altan
    .about = A filha do falcoeiro, no pônei mais veloz do clã. Uns poucos golpes acabam com ela.
rider-jochi = Jochi, a Raposa
    .about = Um ladrão de cavalos que nunca joga limpo. Deixa estrepes e leva todo o resto.
rider-khutulun = Khutulun
    .about = Vai se casar com quem a derrubar. Já ganhou dez mil cavalos assim.
rider-teb = Teb
    .about = Um xamã das florestas, montado numa rena. O céu lhe deve um favor.
rider-yusuf = Yusuf
    .about = Um engenheiro de cerco do oeste. O camelo é lento, e a besta, mais ainda.
rider-oyuna = Oyuna
    .about = Cuidou de ovelhas a vida toda e não vê muita diferença.
rider-gombo = Irmão Gombo
    .about = Um monge num iaque. Diz que não faz mal a ninguém: só toca tambor.

boss-ogre = Bokh, o Lutador
    .about = Ele pisa forte e depois avança. Saia do anel e desvie da linha.
boss-huntress = A Mãe Loba
    .about = Ela dá voltas e chama lobos. Corte o círculo dela e deixe a alcateia para o bando.
boss-mammoth = A Torre Andante
    .about = Vira devagar e lança fogo. Fique atrás dela.
boss-marshal = O Marechal de Ferro
    .about = Quase nada o fere enquanto um regimento dele resistir. Ponha-os em debandada antes.
boss-riverlord = O Rei Garça
    .about = Quase nada o fere na água. Atraia-o para terra firme.
boss-firewitch = A Viúva das Cinzas
    .about = Ela queima o chão, e os próprios homens junto. Faça-a passar por eles.
boss-falconer = O Senhor das Águias
    .about = Ele fica fora de alcance. Encurrale-o num penhasco ou atire do alto.
announce-rout = Eles fogem!
boss-warlord = Khar Khan
    .about = Ele tem todos os truques dos outros. Guarde a espora para a carga dele.
announce-surrounded = Cercados!
announce-cavalry = Cavalaria!
announce-shield-wall = Muro de escudos!
announce-wolves = Lobos!
announce-pikes = Piques!
announce-eagles = Águias!
announce-lancers = Lanceiros!
announce-giants = Gigantes!

story-opening = Khar Khan veio enquanto você cuidava das manadas. Agora dez acampamentos são dele, e sua irmã está em um deles.
story-ending = O estandarte negro jaz na neve. Khulan conta os guerreiros duas vezes e vira o cavalo rumo a Karakorum.
camp-willow_ford = Vau do Salgueiro
    .lines = Seu tio sai da jaula e pergunta por que você demorou. Depois conta que levaram Khulan para o acampamento do lutador, e que ela foi mordendo.
camp-salt_lick = Salina
    .lines = Um carregador de sal viu a carroça passar e ouviu alguém lá dentro contando os guardas em voz alta. O acampamento do lutador é o próximo, diz, e ele é que não iria lá.
camp-marmot_hill = Morro da Marmota
    .lines = Ninguém jamais tinha derrubado Bokh. Sob a sela dele, você acha uma das botas vermelhas de Khulan. O rastro da carroça segue para o leste.
camp-bitter_well = O Poço Amargo
    .lines = Os cativos foram forçados a cavar atrás de água. Dizem que uma garota de uma bota só soltou quarenta cavalos aqui, e foi pega no quadragésimo primeiro.
camp-red_cairn = Marco Vermelho
    .lines = Alguém pôs mais uma pedra no marco e, sob ela, uma tira de feltro vermelho. Os pastores não cruzam o próximo vale à noite: lá os lobos cumprem ordens.
camp-wolf_hollow = Grota do Lobo
    .lines = Os lobos se esgueiram sem a mãe. Ela ri ao entregar o arco: o Khan subiu para a neve e tem uma fera que só vendo para crer.
camp-crane_water = Rio dos Grous
    .lines = O barqueiro foi pago com ameaças e fala com gosto. O Khan atravessou há dois dias com uma jaula e um guarda de polegar enfaixado.
camp-larch_pass = Passo do Lariço
    .lines = Guerreiros descem de todos os vales sem ninguém chamar. Na neve há pegadas redondas, largas como a porta de uma iurta, e ao lado, a de uma bota pequena.
camp-nine_tails = Nove Caudas
    .lines = A retaguarda do Khan larga os estandartes. O capitão só pede que você leve a garota embora: ela não para de cantar desde o passo.
camp-black_standard = O Estandarte Negro
    .lines = Khulan já abriu a fechadura. Ela pega a bota e o seu arco reserva. "Ele está bem atrás de você", diz. "Tente me acompanhar."
    .companion = Khulan

ware-mutton_and_milk = Carneiro e leite
ware-an_old_hand_advice = Conselho de veterano
ware-hired_riders = Guerreiros pagos
ware-hired_guards = Guardas pagos
ware-hired_scouts = Batedores pagos
ware-hired_lancers = Lanceiros pagos
ware-airag = Odre de airag
ware-drill = Treino
ware-scroll = Pergaminho maldito
ware-silk_shirt = Camisa de seda
ware-damascus_steel = Aço de Damasco
ware-remount = Cavalo reserva
ware-knucklebones = Dados de osso
ware-fur_coat = Casaco de pele

objective-camp = Tome um acampamento
objective-caravan = Assalte uma caravana
objective-herd = Leve a manada para casa
objective-ford = Defenda um vau
objective-messenger = Pegue os mensageiros
objective-siege = Queime o comboio de cerco
objective-warlord = Khar Khan
prize-archers = Arqueiros montados
prize-lancers = Lanceiros
prize-guards = Guardas pesados
prize-scouts = Batedores
prize-silver = Prata
prize-levels = Níveis
find-guarded = Vença a guarda ou afaste-a
find-mound = Túmulo
    .about = Um grande baú
find-war_shrine = Altar da guerra
find-wind_shrine = Altar do vento
find-clan_shrine = Altar dos clãs
find-herd = Manada selvagem
    .about = Cada cavalo que você pega é um recruta
find-clan = Clã amigo
    .about = Lanceiros se juntam a você
find-spring = Nascente
find-relay = Posto de muda
find-storyteller = Narrador
    .about = Um nível
find-outpost = Posto capturado
    .about = Os guardas se juntam a você
find-salt_cart = Carroça de sal
    .about = Prata
find-trader = Mercador errante

battle-random = Campo aleatório
battle-open_field = Campo aberto
battle-crossing = A travessia
battle-horns = Os chifres
battle-pass = O passo
battle-surrounded = Cercados
battle-ice = No gelo

enemy-footman = Soldado a pé
    .about = Uma linha simples, sem nada que pare uma carga.
enemy-shieldman = Escudeiro
    .about = O escudo apara quase todo golpe de frente. Contorne-o ou mande uma salva.
enemy-pikeman = Piqueiro
    .about = Quanto mais rápido você bate no pique, pior. Pegue-o por trás, num vau ou após uma perseguição.
enemy-axeman = Machadeiro
    .about = Ele arremessa para onde você está indo. Mude de rumo.
enemy-firepot = Porta-fogo
    .about = Ele explode onde cai. Derrote-o no meio dos amigos.
enemy-shaman = Xamã
    .about = Ele cura quem está em volta. Derrote-o primeiro.
enemy-wolf = Lobo
    .about = A alcateia corre para cortar seu caminho. Dê meia-volta.
enemy-eagle = Águia
    .about = Água e penhascos não a detêm, mas ela faz curvas abertas. Faça curvas fechadas.
enemy-rider = Saqueador
    .about = É tão rápido quanto você. Leve-o ao pântano ou à água e tome o cavalo dele.
enemy-horse_archer = Arqueiro montado
    .about = Ele dá voltas e atira. Uma salva ou um falcão o alcança.
enemy-lancer = Lanceiro
    .about = Ele avança por uma linha marcada. Desvie dela.
enemy-giant = Gigante
    .about = Ferimentos o deixam mais rápido. Acabe com ele ou deixe-o em paz.
enemy-bowman = Arqueiro
    .about = Atira de trás dos outros e foge assim que é alcançado.
enemy-slinger = Fundeiro
    .about = Ágil e disperso demais para uma carga. Atire nele.
enemy-netter = Lança-redes
    .about = A rede dele para um cavalo. Esporeie para sair.
enemy-drummer = Tamborileiro
    .about = Da última fileira, ele mantém o moral do regimento.
enemy-torchman = Incendiário
    .about = Ele queima o capim onde você se esconderia. Fique do lado de onde vem o vento.
enemy-cataphract = Catafractário
    .about = Flechas resvalam nele. Lança, cascos, carga ou fogo atravessam.
enemy-cameleer = Cameleiro
    .about = Cavalos não avançam contra um camelo. Use uma salva.
enemy-wagon = Carroça
    .about = Não luta e não para. Atraia os guardas para longe.
enemy-catapult = Catapulta
    .about = Só o fogo a danifica.
enemy-messenger = Mensageiro
    .about = Ele vai buscar ajuda. Esporeie ou ordene uma salva.
troop-archers = Arqueiros montados
    .about = Mantêm distância e atiram. A salva é deles.
troop-scouts = Batedores
    .about = Miram nos estandartes e recolhem cavalos soltos.
troop-guards = Guardas pesados
    .about = Resistem onde outros cedem e demoram a cair.
troop-lancers = Lanceiros
    .about = Não têm arcos. São eles que fazem a carga.

rank-storms = Tempestades: o perigo de cada terra é três vezes mais frequente.
rank-drummers = Tamborileiros: a maioria dos regimentos tem os seus.
rank-drought = Seca: só os chefes deixam leite curativo.
rank-drill = Treino: os regimentos viram duas vezes mais rápido.
rank-champions = Campeões: há um em cada estrada, menos na mais segura.
rank-ensigns = Alferes: um estandarte caído é reerguido, uma vez.
rank-discipline = Disciplina: patrulhas não se desorganizam ao perseguir.
rank-fury = Fúria: os chefes têm todos os ataques desde o início.
rank-rally = Reagrupar: um regimento em debandada que escapa volta, uma vez.
rank-scars = Cicatrizes: parte de cada ferida nunca sara.

files-already-running = Outra cópia do Keshik está aberta e está usando os saves.
files-waiting = O Keshik está aberto em outra janela. Feche-a, e esta assume com todo o seu progresso.
files-damaged = { $path } está danificado ({ $error }). Foi mantido como { $kept }, e a última cópia boa, se houver, está em uso.
files-damaged-unmovable = { $path } está danificado e não pode ser movido ({ $error }). Ele fica como está, então as alterações não serão salvas.
files-unreadable = Não é possível ler { $path } ({ $error }). Ele fica como está, então as alterações não serão salvas.
files-newer = { $path } é de um Keshik mais novo. Ele fica como está, então as alterações não serão salvas.
files-not-saves = este não é um arquivo de saves exportados do Keshik
files-save-failed = Não foi possível salvar { $path }: { $error }.
files-read-failed = Não foi possível ler { $path }: { $error }.
saves-none = não há saves aqui
saves-newer = estes saves são de um Keshik mais novo, então nada foi importado
saves-too-large = Os saves e seus replays passam de 1 GiB. Tire alguns replays da pasta primeiro.
saves-no-import = Não há importação para anular.
ride-rules-unreadable = não é possível ler suas regras

editor-new = Novo
editor-open = Abrir
editor-save = Salvar
editor-save-as = Salvar/exportar
editor-undo = Anular
editor-redo = Refazer
editor-ride = Montar
editor-title = { $name }  ·  { $size }
editor-title-unsaved = { $name } (não salvo)  ·  { $size }
editor-untitled = Sem título
editor-packed-size =
    { $bytes ->
        [one] { $bytes } byte compactado
       *[other] { $bytes } bytes compactados
    }
editor-hint-pen = Clique em cada vértice. Clique de novo no primeiro, ou aperte Enter, para fechar a forma.
editor-hint-hot-spot = Clique no ponto que toca o chão.
editor-hint-erase = Solte aqui para apagar.
editor-hint-chosen = Arraste um vértice, ou uma borda para criar outro. Solte um vértice na linha entre os vizinhos para apagá-lo.
editor-hint-choose = Clique numa forma para escolhê-la. Com Shift, escolha mais ou enquadre vértices. Arraste para mover a vista e use a roda para o zoom.
editor-hint-trace = Corte a imagem, defina as colunas e linhas e use Traçar tudo.
editor-hint-crop = Enquadre as células, sem margem nem legenda.
editor-hint-selected = Arraste ou desloque os vértices escolhidos. R gira e S muda a escala; com Shift, ao contrário.
editor-hint-empty = Abra ou solte uma imagem para traçar, ou comece com Nova forma. Desenhe virado para a direita; o último quadro é o de repouso.
editor-heading-shape = Forma
editor-new-shape = Nova forma (P)
editor-hot-spot = Apoio (H)
editor-copy = Copiar
editor-mirror = Espelho
editor-delete = Apagar
editor-turn = Girar
editor-scale = Escala
editor-copy-to-frames = Copiar a cada quadro
editor-raise = Subir
editor-lower = Descer
editor-ask-tag = O sprite a que esta forma pertence. O cavaleiro senta na tag saddle.
editor-ask-colour = Uma cor, como #rrggbb, ou com a opacidade, como #rrggbbaa
editor-not-a-colour = `{ $text }` não é uma cor como #8a5632.
editor-tag = Tag: { $tag }
editor-heading-view = Vista
editor-onion-on = Cebola sim
editor-onion-off = Cebola não
editor-snap-on = Ímã sim
editor-snap-off = Ímã não
editor-fit = Tudo
editor-heading-reference = Imagem de referência
editor-cells-across = { $count } col.
editor-cells-down = { $count } lin.
editor-crop = Cortar (C)
editor-threshold = Tom: { $shade }
editor-threshold-auto = auto
editor-ask-threshold = Traça o que for mais escuro que este tom, de 1 a 255. Deixe vazio para automático.
editor-trace-frame = Traçar quadro
editor-trace-all = Traçar tudo
editor-heading-preview = No jogo
editor-pause = Pausa
editor-play = Tocar
editor-step = Passo
editor-no-reference = Primeiro abra ou solte uma imagem para traçar.
editor-nothing-to-trace = Não há forma escura para traçar ali.
editor-frame-add = Novo quadro
editor-frame-duplicate = Duplicar
editor-frame-earlier = ← Mover
editor-frame-later = Mover →
editor-frame-delete = Apagar quadro
editor-ok = OK
editor-cancel = Cancelar
editor-ask-open = Abra um desenho ou uma imagem para traçar
editor-ask-save-as = Salve como .ron ou exporte como .kart, .svg ou .png
editor-ask-save = Salvar as alterações em { $name }?
editor-dont-save = Não salvar
editor-ask-replace = Substituir { $path }?
editor-replace = Substituir
editor-ask-recover = O editor fechou com alterações não salvas em { $name }.
editor-restore = Restaurar
editor-discard = Descartar
editor-answer-first = Responda à pergunta primeiro.
editor-exported = Exportado para { $path }.
editor-change-refused = A alteração foi anulada: { $limit }.
editor-import-loss = { $path }: { $loss }.

language-name = Português (Brasil)
back = Voltar
on = Sim
off = Não
settings = Opções
ride-on = Seguir
to-the-title = Tela inicial
silver = { $amount } de prata
silver-unit = de prata
seconds = { $seconds } s
percent = { $amount }%
level = Nível { $level }
player = Jogador { $number }
best = Recorde { $score }
mode-story = História
    .about = Percorra dez estradas e vença o senhor da guerra, em cerca de catorze minutos.
mode-daily = Diário
    .about = A história de hoje é igual para todos: primeiro cavaleiro, dificuldade normal e sem ajuda da cidade.
mode-endless = Sem fim
    .about = As estradas nunca acabam, e a horda cresce até você cair.
mode-horde = Horda
    .about = Você não pode cair e tem oito armas evoluídas e 300 guerreiros. Afaste a visão para ver a horda inteira.
mode-battle = Batalha
    .about = Seu exército contra o deles, até um quebrar. Sem você, ele perde: contorne a ponta da linha inimiga.
choose-field = Campo
choose-men = Soldados
results-broken = Seu exército foge
points-routs = Pontos por debandadas
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
rank = Grau { $rank }
title-ride = Cavalgar
title-continue = Continuar { $time }
title-best = Recorde { $score }
title-town = Sua cidade
title-cards = Raspadinhas
title-more = Mais
title-quit = Sair
choose-ride = Escolha a cavalgada
choose-mode = Modo
choose-difficulty = Dificuldade
choose-enemies = Inimigos
choose-players = Jogadores
choose-rank = Grau
choose-no-rank = Nenhum
choose-next-rank = Vença com este cavaleiro, no Normal ou no Difícil, para liberar o próximo grau.
choose-best-rank = Grau { $rank } liberado
choose-seed = Semente
choose-not-a-seed = Uma semente é um número inteiro de até 19 dígitos.
choose-any-seed = Aleatória, ou digite
choose-ends-saved = Isto encerra sua cavalgada salva. O que ela rendeu é mantido.
choose-seats = Cada jogador extra usa um controle ou as setas. Escolha um cavaleiro para cada, um por vez.
choose-chosen = Escolhido
choose-locked = Bloqueado. { $condition }
choose-start = Partir
settings-senses = Som e imagem
settings-music = Música
settings-effects = Efeitos
settings-text-size = Tamanho do texto
settings-full-screen = Tela cheia
settings-shake = Tremor de tela
settings-flashes = Clarões
settings-play = Jogo
settings-speed = Velocidade
settings-auto-fire = Tiro automático
settings-numbers = Números de dano
settings-quiz = Vocabulário
settings-language = Idioma
settings-system-language = Idioma do sistema
settings-colour-blind = Modo daltônico
settings-quality = Detalhe
quality-auto = Automático
quality-high = Alto
quality-low = Baixo
quality-lowered = Esta máquina é lenta, então a imagem agora tem menos detalhe. Você pode mudar isso em Opções.
saves-export = Exportar saves
saves-import = Importar saves
saves-exported = Seus saves estão em { $path }.
saves-import-question = Estes saves substituem os seus. Os seus são mantidos, e você pode anular a troca.
saves-undo = Anular importação
saves-imported = Os saves estão no lugar; os anteriores foram mantidos ao lado deles.
mods = Mods
mods-about = Coloque a pasta ou o zip de um mod em { $path }. Uma cavalgada com mods tem recordes próprios e não libera nada.
mods-faulty = Com erro
mods-none = Ainda não há mods lá.
settings-keys = Teclas
settings-keys-about = A segunda coluna é do jogador 2, quando dois dividem o teclado.
settings-press-a-key = Aperte uma tecla
settings-reset-keys = Redefinir teclas
action-up = Cima
action-left = Esquerda
action-down = Baixo
action-right = Direita
action-spur = Espora
action-feint = Finta
action-fire = Atirar
action-order = Ordem
action-open = Abrir o acumulado
action-confirm = Confirmar
key-ArrowUp = Seta cima
key-ArrowLeft = Seta esq.
key-ArrowDown = Seta baixo
key-ArrowRight = Seta dir.
key-Space = Espaço
key-Enter = Enter
key-ShiftLeft = Shift esq.
key-ShiftRight = Shift dir.
key-ControlLeft = Ctrl esq.
key-ControlRight = Ctrl dir.
key-Period = .
key-Slash = /
pause = Pausa
pause-about = { $mode } · { $difficulty } · semente { $seed }
pause-boosts = Todos os bônus
pause-save = Salvar e sair
pause-end = Encerrar
    .question = Encerrar esta cavalgada?
    .about = Não será possível continuá-la. A cidade fica com a sua parte da prata.
    .yes = Encerrar
results-won = Vitória
results-died = Você caiu
results-left = Fim da cavalgada
results-new-best = Novo recorde!
results-summary = Abates: { $kills } em { $time } · semente { $seed }
results-silver = Prata para a cidade
results-cause = Causa da derrota: { $cause }. { $answer }
results-progress = { $count } de { $goal }
results-again = De novo
results-replay = Ver o replay
damage-warband = Bando
damage-hooves = Cascos
damage-triggers = Relíquias
points-kills = Pontos por abates
points-bosses = Pontos por chefes
points-riding = Pontos por críticos
points-objectives = Pontos por objetivos
points-victory = Pontos pela vitória
points-haste = Pontos por rapidez
records = Recordes
records-totals = Cavalgadas { $rides } · vitórias { $wins } · abates { $kills } · conquistas { $earned } de { $all }
records-best = Melhores cavalgadas
records-modded = mods
records-latest = Últimas cavalgadas
records-brings = Libera: { $prize }
records-after = Obtenha antes: { $achievement }
records-earned = Obtida
records-none = Toda cavalgada fica registrada aqui.
records-watch = Escolha uma para assistir.
records-ride = { $mode } · { $difficulty } · { $time } · { $score }
records-won-ride = { $mode } · { $difficulty } · { $time }, vitória · { $score }
replay-position = { $now } de { $end }
replay-approximate = aproximado: foi jogado com outras regras
replay-cut-short = o arquivo está incompleto
replay-ended = fim
replay-play = Ver
replay-pause = Pausa
replay-leave = Sair
replay-keep = Manter
replay-kept = Mantido
replay-skip = { $change } s
ride-unreadable = a cavalgada não pode continuar: { $cause }
codex = Códice
codex-weapons = Armas
codex-tactics = Táticas
codex-relics = Relíquias
codex-troops = Seu lado
codex-enemies = Inimigos
shelf-hint = Aponte uma imagem para ler sobre ela.
unlock-weapon = Arma
unlock-passive = Passiva
unlock-rider = Cavaleiro
unlock-trick = Uma dica
unlock-build = Construa isto em Karakorum: { $building }.
credits = Créditos
credits-owed =
    O galope se baseia em The Horse in Motion, de Eadweard Muybridge (1878).
    O letreiro se baseia em Let's Do The Twist Again, da ST Connexion (1991).
    Emojis: Twemoji, de Twitter, Inc. e outros colaboradores, sob CC BY 4.0.
    Seus nomes: Unicode CLDR, sob a licença Unicode.
    Alegreya SC, Fira Sans e Noto Serif TC, sob a SIL Open Font License.
    DejaVu Sans Mono, sob a licença Bitstream Vera.
    Noto Sans SC, JP, KR, Arabic e Devanagari, sob a SIL Open Font License.
    As traduções foram feitas por um modelo de linguagem.
    Feito com Bevy, lyon e resvg.

rarity-common = Comum
rarity-rare = Rara
rarity-legendary = Lendária
rarity-own = De cavaleiro
relic-tinderbox = Pederneira
    .about = Um em cada quatro tiros incendeia a vítima.
relic-naphtha = Nafta
    .about = Um homem em chamas incendeia o vizinho, e o vizinho foge.
relic-forge_felt = Avental de ferreiro
    .about = As chamas não ferem você nem seu bando.
relic-fire_shoes = Ferraduras em brasa
    .about = A espora deixa um rastro de fogo.
relic-powder_keg = Barril de pólvora
    .about = Golpear um homem em chamas pode causar uma explosão que derruba todos em volta.
relic-copper_bit = Freio de cobre
    .about = A água conduz raios: um golpe em um homem no rio ou no pântano salta para mais quatro.
relic-otter_skin = Pele de lontra
    .about = Você cruza rios a galope.
relic-frost_charm = Amuleto gélido
    .about = Seus golpes às vezes gelam, e congelam quem estiver na água.
relic-ice_pick = Picador de gelo
    .about = Inimigos gelados sofrem o dobro de dano.
relic-iron_hooves = Cascos de ferro
    .about = Você atropela os enredados sem usar a espora.
relic-sinew = Tendão
    .about = Tudo o que é seu e cai, explode ou fica no chão pode enredar.
relic-victory_horn = Clarim da vitória
    .about = Uma debandada recarrega sua espora.
relic-white_flag = Bandeira branca
    .about = A cada debandada, dois homens mudam de lado.
relic-feast_cup = Taça do banquete
    .about = Cada debandada cura 4 de vida.
relic-demon_mask = Máscara de demônio
    .about = Um golpe crítico assusta a vítima e abala o regimento dela.
relic-captains_bane = Mata-capitão
    .about = Quem leva um estandarte sofre o triplo de dano.
relic-black_standard = Estandarte negro
    .about = Uma debandada espalha muito mais pânico nos regimentos em volta.
relic-vulture_feather = Pena de abutre
    .about = Um em cada dez que você derrota em fuga deixa uma moeda de prata.
relic-barbs = Farpas
    .about = Tiros, cortes e estocadas causam sangramento, que é pior para quem corre.
relic-wolf_tooth = Dente de lobo
    .about = Quem sangra sofre 50% mais dano e pode fugir por isso.
relic-red_thread = Fio vermelho
    .about = Cada abate feito por você cura um pouco.
relic-silk_reins = Rédeas de seda
    .about = Uma curva fechada dispara um anel de flechas.
relic-iron_stirrup = Estribos de ferro
    .about = Ficar parado reduz os golpes à metade, como o galope.
relic-wind_horse = Cavalo de vento
    .about = Quanto mais galopa reto, mais rápido você vai: 40% a mais após quatro segundos.
relic-ibex_horn = Chifre de íbex
    .about = Você sobe encostas como se descesse, em velocidade e em força.
relic-felt_boots = Botas de feltro
    .about = Você cruza pântano, areia e gelo como campo aberto.
relic-thorn_spur = Espora de espinhos
    .about = Você pode esporear antes de a espora recarregar, por 5 de vida.
relic-bronze_mirror = Espelho de bronze
    .about = Um golpe em você repele e assusta todos por perto.
relic-pike_breaker = Quebra-piques
    .about = A espora leva você também através dos piques.
relic-wolf_pelt = Pele de lobo
    .about = O capim alto esconde você até a galope, e dali você causa o dobro de dano.
relic-signal_flags = Bandeiras de sinal
    .about = Seu bando fica pronto para outra ordem na metade do tempo.
relic-pitch_pot = Pote de piche
    .about = A salva do seu bando é de flechas de fogo.
relic-blood_oath = Pacto de sangue
    .about = Quando você for cair, 60 do seu bando caem no seu lugar.
relic-catch_pole = Vara de laçar
    .about = Inimigos montados deixam, ao cair, seis vezes mais cavalos para recolher.
relic-spirit_banner = Estandarte da alma
    .about = Cada guerreiro seu que cai assusta os inimigos em volta.
relic-forked_head = Pontas bífidas
    .about = Cada tiro se divide em dois ao acertar.
relic-pack_saddle = Sela de carga
    .about = Você pode levar uma quinta arma.
relic-twin_eagles = Águias gêmeas
    .about = Cada arma ataca mais uma vez entre os golpes, com metade da força.
relic-paiza = Paiza
    .about = Cada mercador dá um item de graça. Relíquias não contam como itens.
relic-scales = Balança de mercador
    .about = Cada cem de prata na bolsa soma 6% ao dano das suas armas, até o dobro.
relic-temur = A aljava do pai
    .about = A cada quinze abates, dispara um leque de flechas em quem o persegue.
relic-saran = Impacto
    .about = A espora dela termina num impacto que dispersa as fileiras e abala o regimento.
relic-bataar = Velha escola
    .about = As flechas do bando dele abalam o moral do regimento que atingem.
relic-altan = Olho de falcão
    .about = Todas as armas dela batem mais forte de mais longe.
relic-jochi = Jogo sujo
    .about = Quase o dobro de dano em inimigos que estão se afastando.
relic-khutulun = Invicta
    .about = Todos os golpes dela derrubam, e por isso vencem armaduras e rompem fileiras.
relic-teb = Eleito do céu
    .about = Um raio responde a cada golpe que ele leva.
relic-yusuf = Cheiro de camelo
    .about = Cavalos inimigos não chegam perto do camelo dele.
relic-oyuna = Pastora
    .about = Uma curva fechada junta os inimigos em volta como ovelhas.
relic-gombo = Quietude
    .about = Quanto mais devagar ele vai, mais vezes o frio retarda todos em volta.

hud-fallen = Caído
hud-journey = Acampamento { $number }: { $place }
hud-in-the-field = Inimigos: { $count }
hud-banked = { $count } para abrir { $device ->
        [touch] (toque)
        [pad] (Select)
       *[keys] ({ $key })
    }
hud-metres = { $distance } m
hud-tick = Tick { $time } ms
hud-frame = Quadro { $time } ms
goal-siege = Cavalgue dentro do anel para libertar { $place }
goal-fork = Siga uma placa até o objetivo { $number }
road-prize = Prêmio: { $prize }
goal-camp = Quebre a guarnição
goal-caravan = Pare todas as carroças
goal-herd = Fique junto da manada e leve-a ao curral
goal-ford = Quebre cada onda durante a travessia
goal-messenger = Pegue os mensageiros antes que tragam ajuda
goal-torch = Passe pela fogueira para pegar uma tocha
goal-engines = Passe por cada máquina com a tocha
goal-warlord = Siga até Khar Khan
goal-finale = Quebre o grande exército
goal-battle = Quebre o exército deles antes que o seu quebre
announce-enraged = Fúria!

corps-bows = Arcos
corps-lances = Lanças
corps-guards = Guardas
corps-north = Divisão norte
corps-centre = Divisão central
corps-south = Divisão sul
order-recall = Todas as alas · Voltar
order-back = Voltar
order-wait = Esperar aqui
order-hide = Esconder-se aqui
order-charge = Carga
order-harass = Rodear e atirar
order-pin = Contê-los
order-feint = Fingir fuga
warning-pikes = Piques em riste no caminho
warning-river = Água funda no caminho
warning-cliff = Penhasco no caminho
warning-resting = Ainda não estão prontos

news-baited = Morderam a isca
news-wary = Não caem nessa
news-ambushed = Estavam escondidos!
news-feigned = Era uma finta!
news-reserve = A reserva deles!
news-pikes = Piques! Meia-volta
news-barred = Água funda! Meia-volta
news-shaken = Abalados! Recuando
news-hidden = Escondidos
news-givenup = Objetivo abandonado

tactic-charge = Carga
    .about = As lanças vão direto ao alvo e o atravessam. Contra uma frente firme é quando menos rende e mais custa.
tactic-flank = Flanco
    .about = Um golpe pelo lado custa a um regimento 1,8 vez o moral. Um regimento vira devagar e encara quem está mais perto.
tactic-rear = Retaguarda
    .about = Um golpe por trás custa a ele 2,6 vezes o moral e evita seus escudos e piques.
tactic-downhill = Morro abaixo
    .about = Uma carga morro abaixo golpeia até 70% mais forte.
tactic-volley = Salva
    .about = Seus arcos rodeiam um regimento e disparam quatro salvas. Ele se vira para eles e expõe o flanco a você.
tactic-feint = Fuga fingida
    .about = Uma ala se aproxima e foge, rumo à sua ala escondida, se houver. A maioria dos generais só morde a isca uma vez.
tactic-disorder = Fileiras desfeitas
    .about = Uma perseguição, um vau, um bosque ou o fogo desfazem as fileiras. Aí escudos e piques falham, até de frente.
tactic-ambush = Emboscada
    .about = Uma ala que espera no capim alto ou num bosque fica escondida. Sua carga dali golpeia 2,5 vezes mais forte.
tactic-lance = Lança em riste
    .about = Esporeie a todo galope, em linha reta. Você golpeia quatro vezes mais forte e espalha medo.
tactic-banner = Estandarte caído
    .about = Segure Atirar e solte quando o anel ficar dourado. A flecha derruba um estandarte que nenhuma fileira cubra, uma vez a cada 20 segundos.
tactic-pikes = Piques
    .about = Suas alas dão meia-volta diante de uma frente de piques firmes. Um quadrado tem frente em todos os lados.
tactic-flags = Bandeiras
    .about = A bandeira de um regimento se inclina conforme o moral baixa, rasga na metade e cai quando ele quebra. Se foge com ela erguida, está fingindo.
general-boar = O Javali
    .about = O Javali manda todos ao ataque e persegue tudo o que foge. Leve-o para onde quiser.
general-ox = O Boi
    .about = O Boi protege um flanco e guarda uma grande reserva. Quebre a frente dele antes que ela chegue.
general-fox = A Raposa
    .about = A Raposa finge fugir. Se correrem com a bandeira erguida, não vá atrás.
general-owl = A Coruja
    .about = A Coruja esconde regimentos no capim alto. Fique longe dele.

report = Relatório
report-none = Nenhum regimento debandou nesta cavalgada.
report-worn-down = Desgaste
report-key = Você está em branco, seu lado em azul e o deles em vermelho. Escolha uma debandada para revê-la.
hint-zoom =
    { $device ->
        [touch] Dê zoom com os botões + e −.
        [pad] Dê zoom com os botões de ombro.
       *[keys] Dê zoom com a roda do mouse, ou Page Up e Page Down.
    }
hint-ride =
    { $device ->
        [touch] Arraste em qualquer lugar para cavalgar.
       *[other] Cavalgue com { $keys }, as setas ou o analógico.
    }
hint-auto-fire = Sua arma ataca sozinha.
hint-shoot =
    { $device ->
        [touch] Você atira enquanto cavalga.
        [pad] Segure o gatilho direito para atirar.
       *[keys] Segure { $key } para atirar.
    }
hint-follow = Siga uma placa. As contas azuis que os inimigos deixam são experiência.
hint-gallop = O galope reduz os golpes à metade, exceto os de pique, e o arco de chifre causa o dobro de dano para trás.
hint-spur =
    { $device ->
        [touch] O botão Espora
        [pad] O botão de baixo
       *[keys] { $key }
    } esporeia o cavalo: uma arrancada que atravessa tudo sem dano, menos piques.
hint-rings = Os anéis vermelhos vão ser atingidos. Saia deles.
hint-order =
    { $device ->
        [touch] Toque no botão Ordem
        [pad] Aperte o botão de cima
       *[keys] Aperte { $key }
    } para mandar seus cavaleiros contra o inimigo.
hint-point =
    { $device ->
        [touch] Arraste a partir do botão Ordem
        [pad] Segure o botão de cima e mova um analógico
       *[keys] Segure { $key } ou o botão direito do mouse
    } e aponte: um inimigo para atacar, o chão para esperar, você mesmo para chamar de volta.
hint-flank = Prenda-os com seus arcos. Depois contorne e mande suas lanças contra o flanco.
hint-feint = Piques param qualquer carga de frente. { $device ->
        [touch] O botão Finta
        [pad] O botão da esquerda
       *[keys] { $key }
    } finge uma fuga, e a perseguição desfaz as fileiras deles.
hint-grass = Mande uma ala ao capim alto para escondê-la. Faça o inimigo passar por ela e então ataque.
hint-lance = Galope em linha reta até sua lança baixar. Então { $device ->
        [touch] esporeie
        [pad] esporeie
       *[keys] esporeie com { $key }
    } e atravesse as fileiras.
hint-banner = Vá para trás deles, segure { $device ->
        [touch] o botão do arco
        [pad] o gatilho direito
       *[keys] { $key }
    } e solte quando o anel ficar dourado para derrubar o estandarte.
hint-deploy =
    { $device ->
        [touch] Arraste uma divisão para movê-la. Toque no botão Ordem
        [pad] Segure o botão de cima e aponte para mover uma divisão. Dê um toque nele
       *[keys] Arraste uma divisão com o botão direito do mouse para movê-la. Aperte { $key }
    } para começar a batalha.
hint-rout = Eles fogem! Vá atrás deles.
hint-swim = Cavalos nadam devagar, e quem vai a pé precisa de um vau, a parte rasa do rio.
hint-join = Um amigo pode entrar a qualquer hora: botão de baixo de outro controle, ou { $key } para usar as setas.
hint-pick-up = Passe pelo seu amigo caído para levantá-lo.
offer-new = Novo
offer-evolution = Evolução
offer-damage = Dano
offer-every = A cada
offer-count = Número
offer-reach = Alcance
offer-width = Largura
offer-in-all = No total: { $boosts }
offer-evolves = Evolui no nível 5: { $weapon }
offer-evolves-with = Evolui com: { $passive }
offer-works-with = Combina com: { $things }
offer-banish = Banir ({ $count })
offer-banishing = Escolha o que você nunca mais quer ver
offer-chest = Pegue uma
chest = Um grande baú
    .quiz = Raspe o mínimo possível e acerte o nome da figura. Errar custa as relíquias.
    .plain = A película que sobrar compra relíquias.
    .unit = % da película restante
    .stake =
        { $count ->
            [1] Uma relíquia
            [2] { $foil }%: escolha entre duas
           *[other] { $foil }%: três, e uma rara
        }
offer-supplies = Provisões
    .about = Um gole e um pouco de prata.
offer-reroll = Trocar ({ $count })
offer-skip = Pular: { $gifts }
gift-silver = +{ $amount } de prata
gift-health = Cura { $count }
gift-troops =
    { $count ->
        [one] +{ $count } guerreiro
       *[other] +{ $count } guerreiros
    }
gift-levels =
    { $count ->
        [one] +{ $count } nível
       *[other] +{ $count } níveis
    }
camp-free = { $place } está livre
camp-troops =
    { $count ->
        [one] Agora { $count } cavalga com você.
       *[other] Agora { $count } cavalgam com você.
    }
camp-companion = { $name } os lidera.
camp-to-the-trader = À tenda do mercador
camp-card = A cartela do mercador
    .quiz = Acerte o nome da figura. Quanto menos você raspa, mais prata ganha.
    .plain = Quanto menos você raspa, mais prata ganha.
shop = O mercador
shop-sold = Vendido
shop-means = { $silver } de prata  ·  vida { $health } de { $full }
shop-advice = Gaste à vontade: a cidade recebe um quinto da prata que você ganhou, gasta ou não. O que você reservar fica à espera no próximo mercador.
shop-lock = Reservar
shop-locked = Reservado
shop-reroll = Trocar: { $price } de prata
shop-next = Próx. jogador
stat-speed = { $change }% de velocidade máxima
stat-turning = { $change }% de manobra
stat-health = { $change } de vida
stat-shield = { $change } de escudo recarregável
stat-armour = { $change }% de armadura
stat-mending = { $change } de vida por segundo
stat-respite = { $change }% de imunidade após um golpe
stat-revivals =
    { $count ->
        [one] { $change } vida extra
       *[other] { $change } vidas extras
    }
stat-woodcraft = { $change }% de velocidade entre árvores, que não bloqueiam mais
stat-spur = { $change }% de recarga da espora
stat-trample = { $change }% de dano ao atropelar
stat-might = { $change }% de dano
stat-haste = { $change }% de cadência
stat-volley = { $change } em tudo o que você atira, lança ou envia
stat-ricochet =
    { $count ->
        [one] { $change } ricochete
       *[other] { $change } ricochetes
    }
stat-piercing = { $change } de perfuração
stat-reach = { $change }% de alcance
stat-tail = { $change }% de dano do arco de chifre para trás
stat-riders = { $change } no bando inicial
stat-recruits = { $change }% de guerreiros por acampamento
stat-drums = { $change }% de dano do bando
stat-mettle = { $change }% de vida do bando
stat-magnet = { $change }% de raio de coleta
stat-learning = { $change }% de experiência
stat-levels =
    { $count ->
        [one] { $change } nível no início
       *[other] { $change } níveis no início
    }
stat-rerolls =
    { $count ->
        [one] { $change } troca
       *[other] { $change } trocas
    }
stat-plunder = { $change }% de prata dos caídos
stat-flasks = { $change }% de leite curativo
stat-purse = { $change } de prata para mercadores
stat-haggling = { $change }% de poder de compra
stat-luck = { $change }% em prêmios de raspadinha
stat-storming = { $change }% de rapidez ao libertar acampamentos
stat-banishes = { $change } para banir
stat-slots = { $change } nos espaços de arma
stat-orders = { $change }% de recarga das ordens
hazard-stomp = Um golpe esmagador
hazard-arrow = Uma flecha
hazard-axe = Uma machadinha
hazard-fire = Fogo
hazard-lightning = Um raio
hazard-whirlwind = Um redemoinho
hazard-ice = Gelo
hazard-net = Uma rede
hazard-stone = Uma pedra

town-name = Karakorum
town-tool-build = Erguer (B)
town-tool-road = Rua (R)
town-tool-pull-down = Demolir (X)
town-tool-undo = Anular (U)
town-ride-out = Partir
town-style-painted = Pintado
town-style-dense = Letras
town-style-low = Simples
town-welcome = Cavalgadas rendem prata. Construa ao lado de uma rua, e cada construção ajuda na próxima. Para ver a cidade como texto, segure a tecla do canto superior esquerdo, abaixo de Esc.
town-build-title = Construa, com { $amount } de prata
town-built = Construído
town-group-workshops = Oficinas: cada uma dá uma vantagem e libera algo novo
town-group-homes = Moradias
town-group-land = Terreno
town-group-ornaments = Árvores e luzes
town-opens =
    { $kind ->
        [weapon] Libera uma arma: { $name }
        [relic] Libera uma relíquia: { $name }
        [ware] Mercadores vendem: { $name }
       *[find] Achado na estrada: { $name }
    }
town-pull-down = Demolir
town-save-text = Salvar como texto
town-save-coloured = Salvar texto colorido
town-view-saved = Vista salva como { $path }.
town-no-folder = Não há pasta onde salvar.
town-upgrade = Nível { $level } por { $cost } de prata
town-move = Mover
town-pull-down-for = Demolir e reaver { $amount } de prata
town-perk-joined = { $name }, nível { $level }. A cada cavalgada: { $perks }.
town-perk-cut-off = { $name }, nível { $level }. Faça uma rua até o portão para ter { $perks }.
town-would-build = { $cost } de prata. { $about }
town-would-move = Colocar aqui.
town-would-pull-down = Demolir: { $name }. Você recupera { $amount } de prata.
town-did-build = Construído por { $cost } de prata.
town-did-pull-down = Demolido. Você recupera { $amount } de prata.
town-in-hand = Na mão: { $tool }
town-nothing-here = Não há nada aqui.
town-plan-gone = Isso não pode mais ser construído.
town-too-dear = Custa { $cost } de prata, e você tem { $amount }.
town-already-built = A cidade já tem { $name }.
town-top-level = Não dá para melhorar mais.
town-unknown-building = Ninguém sabe o que é.
town-needs-gate = A cidade precisa do portão.
town-in-the-way = Há algo no caminho: { $name }.
town-outside = Isso fica fora das terras da cidade.
building-road = Rua
    .about = Liga as construções ao portão. Arraste para traçar.
building-water = Água
    .about = Arraste para cavar um riacho ou um lago.
building-wall = Muralha
    .about = Arraste para erguer.
building-field = Lavoura
    .about = Arraste para semear.
building-gate = Portão
    .about = Toda cavalgada começa aqui, e toda rua deve chegar aqui.
building-well = Poço
    .about = Água limpa em cada odre.
building-bowyer = Oficina de arcos
    .about = Arcos curtos, feitos para atirar para trás.
building-granary = Celeiro
    .about = Ninguém parte com fome.
building-falconry = Falcoaria
    .about = Olhos aguçados acham o que o capim esconde.
building-relay_post = Posto de muda
    .about = Um cavalo descansado a cada etapa.
building-smithy = Forja
    .about = Ferro melhor em cada ponta.
building-market = Mercado
    .about = Você aprende quanto as coisas valem.
building-barracks = Quartel
    .about = Alguns cavalgam com você desde a primeira légua.
building-fletcher = Oficina de flechas
    .about = Flechas às carradas.
building-wine_house = Adega
    .about = O inimigo também compra aqui, e leva consigo.
building-stable = Estábulo
    .about = Crias dos que conseguiram escapar.
building-weaver = Tecelagem
    .about = Uma camisa de seda não deixa a flecha ir fundo.
building-apothecary = Botica
    .about = Algo amargo antes de partir.
building-pottery = Olaria
    .about = Potes que explodem na paliçada.
building-armourer = Armeiro
    .about = Escamas de ferro, bem amarradas.
building-mill = Moinho
    .about = Aveia dá peso ao cavalo.
building-tannery = Curtume
    .about = Couro para os tambores de guerra.
building-school = Escola
    .about = Velhos cavaleiros contam aos jovens o que deu errado.
building-tea_house = Casa de chá
    .about = Cabeça fria depois de uma pancada.
building-watchtower = Torre de vigia
    .about = Você aprende a medir distâncias.
building-inn = Estalagem
    .about = Sua fama chega antes de você.
building-mint = Casa da moeda
    .about = As cartelas dos mercadores são cunhadas aqui.
building-salt_office = Fisco do sal e do ferro
    .about = Imposto sobre tudo, inclusive o inimigo.
building-library = Biblioteca
    .about = Sempre há outro jeito de fazer.
building-treasury = Tesouraria
    .about = Você parte com prata na cinta.
building-temple = Templo
    .about = Rezam por você, e uma vez por cavalgada funciona.
building-palace = Palácio
    .about = Um khan já sai na frente.
building-tent = Iurta
    .about = Ao lado de uma rua, traz mais gente à cidade.
building-great_tent = Grande iurta
    .about = Ao lado de uma rua, traz mais gente à cidade.
building-cottage = Cabana
    .about = Ao lado de uma rua, traz mais gente à cidade.
building-house = Casa
    .about = Ao lado de uma rua, traz mais gente à cidade.
building-courtyard = Casa com pátio
    .about = Ao lado de uma rua, traz mais gente à cidade.
building-tree = Olmo
    .about = Dá sombra.
building-pine = Pinheiro
    .about = Dá sombra.
building-blossom = Damasqueiro
    .about = Dá sombra.
building-lantern = Lanterna
    .about = Brilha à noite.
building-fire = Fogueira
    .about = Brilha à noite.
