### Translated from English by a language model.

achievement-first_camp = Дым над бродом
    .about = Выполните задание.
achievement-boss = Чем больше шкаф
    .about = Победите босса.
achievement-three_camps = Вдали от дома
    .about = Выполните три задания за один поход.
achievement-first_rout = Они бегут
    .about = Разгромите полк.
achievement-thousand = Долгий день
    .about = Сразите врагов за один поход: { $goal }.
achievement-first_chest = Что под фольгой
    .about = Откройте большой сундук.
    .trick = Несколько коротких штрихов посередине откроют больше, чем один длинный.
achievement-hundred = Сотник
    .about = Возглавьте дружину. Нужно воинов: { $goal }.
achievement-evolution = Шедевр
    .about = Проведите эволюцию оружия.
achievement-victory = Хан ханов
    .about = Пройдите сюжет.
achievement-silver = Шёлковый путь
    .about = Добудьте { $goal } серебра за всё время.
achievement-trample = Следы копыт
    .about = Затопчите врагов за всё время: { $goal }.
achievement-keen = Прощальный выстрел
    .about = Сразите врагов критическими ударами за один поход: { $goal }.
achievement-veteran = Седая коса
    .about = Достигните уровня { $goal }.
    .trick = Пораньше исключайте то, что не нужно вашей сборке: дальше выбор будет лучше.
achievement-keshik = Кешик
    .about = Возглавьте дружину. Нужно воинов: { $goal }.
achievement-tumen = Тумен
    .about = Сразите врагов за один поход: { $goal }.
    .trick = Бегущие после разгрома дают вдвое больше опыта, если их догнать.
achievement-arsenal = Четыре ветра
    .about = Проведите четыре эволюции оружия за один поход.
    .trick = Навык, нужный для эволюции вашего оружия, выпадает втрое чаще со второго уровня оружия.
achievement-bosses = Шест с трофеями
    .about = Победите боссов за всё время: { $goal }.
achievement-five_wins = Династия
    .about = Победите в пяти походах.
achievement-hard_victory = Вечное синее небо
    .about = Победите на сложности «Трудно».
    .trick = На галопе все удары по вам, кроме пик, вдвое слабее. Не бейтесь стоя на месте.
achievement-daily = Ранняя пташка
    .about = Победите в походе дня.
    .trick = В походе дня есть всё оружие и все реликвии, даже закрытые.
achievement-endless = За горизонт
    .about = Продержитесь в походе 20 минут.
    .trick = В режиме «Без конца» на втором круге дорог войско вдвое больше, чем на первом.
achievement-legend = Сокровенное сказание
    .about = Сразите врагов за всё время: { $goal }.
    .trick = Отдалите камеру в режиме «Орда»: просчитывается каждый враг из миллиона.
achievement-routs = Слава бежит впереди
    .about = Разгромите полков за всё время: { $goal }.
achievement-more_routs = Бич
    .about = Разгромите полков за всё время: { $goal }.
achievement-most_routs = Ветер по траве
    .about = Разгромите полков за всё время: { $goal }.
    .trick = Начинайте с самого слабого полка: от его бегства дрогнут все соседние.
achievement-captains = Охотник за знамёнами
    .about = Сразите командиров за всё время: { $goal }.
    .trick = Разведчики бьют по знамёнам, а строй без знамени скоро бежит.
achievement-more_captains = Шатёр из знамён
    .about = Сразите командиров за всё время: { $goal }.
achievement-finds = В стороне от дорог
    .about = Соберите находок за всё время: { $goal }.
achievement-more_finds = Каждая ложбинка
    .about = Соберите находок за всё время: { $goal }.
achievement-most_finds = Картограф
    .about = Соберите находок за всё время: { $goal }.
    .trick = Охрану находки можно выманить, а потом вернуться в объезд.
achievement-chests = Расхититель гробниц
    .about = Откройте больших сундуков за всё время: { $goal }.
achievement-more_chests = Клад
    .about = Откройте больших сундуков за всё время: { $goal }.
    .trick = Торговец придержит отложенный товар, пока вы на него не накопите.
achievement-relics = Полные вьюки
    .about = Соберите реликвий за один поход: { $goal }.
    .trick = Выпадают лишь реликвии, полезные вашей сборке, так что узкая сборка быстрее найдёт своё.
achievement-burned = Чёрная трава
    .about = Сразите огнём врагов за всё время: { $goal }.
achievement-more_burned = Пепел на день пути
    .about = Сразите огнём врагов за всё время: { $goal }.
    .trick = Огонь идёт по ветру. Подожгите траву так, чтобы пламя несло на полк, и он потеряет строй.
achievement-warband = Чужими руками
    .about = Сразите силами дружины врагов за всё время: { $goal }.
achievement-more_warband = Полководец
    .about = Сразите силами дружины врагов за всё время: { $goal }.
    .trick = Натиск из засады в два с половиной раза сильнее. Отправьте крыло в высокую траву.
achievement-fords = Мокрые ноги
    .about = Удержите бродов за всё время: { $goal }.
achievement-more_fords = Страж переправы
    .about = Удержите бродов за всё время: { $goal }.
achievement-herds = Табунщик
    .about = Пригоните табунов за всё время: { $goal }.
achievement-more_herds = Десять тысяч копыт
    .about = Пригоните табунов за всё время: { $goal }.
    .trick = Разведчики сами ловят для вас вольных коней.
achievement-caravans = Пошлина
    .about = Перехватите караванов за всё время: { $goal }.
achievement-more_caravans = Конец Шёлкового пути
    .about = Перехватите караванов за всё время: { $goal }.
    .trick = Охрана идёт за караваном. Уведите её и вернитесь за повозками.
achievement-messengers = Без вестей
    .about = Перехватите гонцов. Нужно перехватов за всё время: { $goal }.
achievement-sieges = Дрова
    .about = Сожгите осадных обозов за всё время: { $goal }.
achievement-camps = Освободитель
    .about = Выполните заданий за всё время: { $goal }.
achievement-spender = Ни гроша за душой
    .about = Потратьте у торговцев { $goal } серебра за всё время.
achievement-rank_1 = Десятник
    .about = Победите на ранге 1.
    .trick = Молния поджигает высокую траву. В грозу держитесь от неё подальше.
achievement-rank_3 = Тысячник
    .about = Победите на ранге 3.
achievement-rank_6 = Воевода
    .about = Победите на ранге 6.
    .trick = Барабанщики стоят в заднем ряду: ещё одна причина зайти с тыла.
achievement-rank_10 = Великий хан
    .about = Победите на ранге 10.
    .trick = Больше вас учить нечему.
achievement-win_saran = Сказ о Саран
    .about = Победите, играя за Саран.
    .trick = Натиск под гору гораздо сильнее. Сначала займите высоту.
achievement-win_bataar = Сказ о старом Батаре
    .about = Победите, играя за старого Батара.
    .trick = Тяжёлая стража держит строй там, где другие отступают.
achievement-win_altan = Сказ об Алтан
    .about = Победите, играя за Алтан.
    .trick = С высоты лук бьёт до полутора раз дальше.
achievement-win_jochi = Сказ о Джучи
    .about = Победите, играя за Джучи.
    .trick = В погоне за вами полк теряет строй, и его пики бесполезны.
achievement-win_khutulun = Сказ о Хутулун
    .about = Победите, играя за Хутулун.
    .trick = Тяжёлый удар пробивает броню катафракта.
achievement-win_teb = Сказ о Тэбе
    .about = Победите, играя за Тэба.
    .trick = На броде полк не держит строй. Там его и бейте.
achievement-win_yusuf = Сказ о Юсуфе
    .about = Победите, играя за Юсуфа.
    .trick = Кони не пойдут на верблюдов, а вот залпу они нипочём.
achievement-win_oyuna = Сказ об Оюне
    .about = Победите, играя за Оюну.
    .trick = Пешим нужен брод. Пуститесь вплавь, и они растянутся цепочкой.
achievement-win_gombo = Сказ о Гомбо
    .about = Победите, играя за Гомбо.
    .trick = У каре нет флангов, но оно еле движется. Пусть себе стоит.

cards-title = Скретч-карты
cards-mix = всё подряд
cards-topic-learnt = { $learnt } из { $total }
cards-topic-learnt-best = { $learnt } из { $total } · рекорд { $best }
cards-show-learnt = Выученные слова
cards-own-deck = Своя колода — это файл CSV со столбцами emoji и word. Перетащите его сюда или запустите keshik cards --deck FILE.
cards-font-lacks = Ни в одном шрифте нет знака U+{ $code } для слова `{ $word }`. Установите шрифт для этой письменности.
cards-number = Карта { $number } из { $total }
cards-lives-and-score =
    { $lives ->
        [0] Нет жизней · счёт { $score }
        [1] Последняя жизнь · счёт { $score }
        [one] { $lives } жизнь · счёт { $score }
        [few] { $lives } жизни · счёт { $score }
        [many] { $lives } жизней · счёт { $score }
       *[other] { $lives } жизни · счёт { $score }
    }
cards-unit-points = очк.
cards-won = { $unit } получено
cards-on-offer = { $unit } на кону
cards-hint =
    Стирайте мышью или ведите монету стрелками
    или стиком, затем Enter. Shift поднимает её.
cards-hint-touch = Сотрите фольгу пальцем.
cards-end-round = Закончить раунд
cards-scratch-first = Сначала потрите
cards-missed = Мимо
cards-take = Забрать
cards-next = Далее
cards-score =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
        [many] { $score } очков
       *[other] { $score } очка
    }
cards-named = Угадано { $named } из { $played } · Рекорд { $best }
cards-named-new-best = Угадано { $named } из { $played } · Новый рекорд!
cards-missed-nothing = Ни одной ошибки.
cards-missed-some = Эти слова будут попадаться чаще. Нажмите, чтобы послушать.
cards-play-again = Ещё раз
cards-another-topic = Другая тема
cards-learnt =
    { $total ->
        [one] Выучено { $learnt } из { $total } слова
       *[other] Выучено { $learnt } из { $total } слов
    }
cards-to-practise = Повторить (красные): { $count }. Нажмите на слово, чтобы послушать.
cards-page = Стр. { $page } из { $pages }
cards-none-met = Сыграйте раунд, и встреченные слова появятся здесь.
cards-speech-failed = Системе не удалось озвучить язык { $voice }. Чтобы слышать эти слова, добавьте для него голос в speech-dispatcher.
cards-speech-no-voice = Чтобы слышать слова, добавьте голос для { $voice } в системных настройках речи.
cards-speech-missing = Чтобы слышать слова, установите espeak-ng или speech-dispatcher.

weapon-bow = Роговой лук
    .about = Бьёт в ближайшего врага или по прицелу. На галопе выстрел назад вдвое сильнее.
    .counts = Стрелы
    .evolution = Парфянская буря
    .evolved = Стрела, пущенная назад на галопе, делится надвое.
weapon-lance = Копьё
    .about = Пронзает тех, кто впереди. Нужен галоп: скачите на врага.
    .counts = Цели
    .evolution = Удар грома
    .evolved = От каждого пронзённого может ударить молния.
weapon-sabre = Сабля
    .about = Рубит сбоку от вас. Проноситесь вплотную к врагам.
    .counts = Взмахи
    .evolution = Лунный серп
    .evolved = Взмах может послать клинок сквозь ряды.
weapon-lasso = Аркан
    .about = Раскручивается на поворотах. Стягивает всех, кто внутри поворота.
    .counts = Петли
    .evolution = Великая облава
    .evolved = Опутывает всех в петле.
weapon-fire = Горящие стрелы
    .about = Поджигают траву. Ведите погоню через пламя.
    .counts = Стрелы
    .evolution = Степной пожар
    .evolved = Прошедшие сквозь пламя разносят его.
weapon-falcon = Сокол
    .about = Бьёт самых крупных врагов. Держитесь вдали: долгий полёт усиливает удар, вплоть до двойного.
    .counts = Соколы
    .evolution = Беркуты
    .evolved = От удара беркута враг в страхе бежит.
weapon-caltrops = Колючки
    .about = На галопе за вами сыплются шипы. Убегайте и пересекайте свой след.
    .counts = Горсти
    .evolution = Поле шипов
    .evolved = Шипы вызывают кровотечение.
weapon-whistle = Свистящая стрела
    .about = Летит туда, куда смотрит конь, сквозь всё. Выстройте врагов в ряд.
    .counts = Стрелы
    .evolution = Сигнал хана
    .evolved = Свист подрывает дух каждого полка на её пути.
weapon-cord = Ловчий шнур
    .about = Колышки метят ваш след. Замкните петлю, чтобы ранить и опутать всех внутри. Когда шнур кончится, петля замкнётся сама.
    .counts = Секунды шнура
    .evolution = Кольцо огня
    .evolved = Петля поджигает всех внутри.
weapon-stampede = Дикий гон
    .about = Вольные кони мчатся перед вами сквозь всё. Скачите прямо, чтобы собрать их.
    .counts = Кони
    .evolution = Табун ветра
    .evolved = В конце пробега кони поворачивают назад.
weapon-war_drums = Литавры
    .about = Их бой подрывает дух всех, кто слышит. Скачите вдоль строя полка.
    .counts = Удары
    .evolution = Гром войска
    .evolved = Часть услышавших сразу бежит.
weapon-axe = Метательный топор
    .about = Рубит на пути туда и обратно. Держите врагов между собой и топором.
    .counts = Топоры
    .evolution = Вихрь
    .evolved = Пойманный топор облетает вокруг вас.
weapon-thunder = Небесный камень
    .about = Молния скачет от врага к врагу. На высоте бьёт чаще.
    .counts = Цели
    .evolution = Гнев неба
    .evolved = Молния оглушает и поджигает траву.
weapon-flail = Кистень
    .about = Кружит вокруг вас на цепи. Держите врагов на её длине.
    .counts = Гири
    .evolution = Утренняя звезда
    .evolved = Каждый удар может метнуть искру в другого врага.
weapon-hounds = Псы
    .about = Охотятся сами, укусы кровоточат. Держатся возле вас, так что будьте ближе к бою.
    .counts = Псы
    .evolution = Синие волки
    .evolved = Укус обездвиживает врага.
weapon-crossbow = Осадный арбалет
    .about = Болт прошивает целый ряд. На месте взводится втрое быстрее.
    .counts = Болты
    .evolution = Огненное копьё
    .evolved = Болт может вспыхнуть в каждом пробитом враге.
weapon-javelin = Дротики
    .about = Летят на галопе в знамёна и боссов. Скачите мимо командира.
    .counts = Дротики
    .evolution = Стяг хана
    .evolved = Дротик остаётся в земле и пугает врагов вокруг.
weapon-mace = Булава
    .about = Сотрясает землю вокруг. Резко осадите коня на галопе, чтобы ударить раньше.
    .counts = Удары
    .evolution = Землетрясение
    .evolved = В земле остаются трещины, которые ранят врагов.
weapon-bolas = Боласы
    .about = Валят преследователей одного за другим. Пусть гонятся.
    .counts = Боласы
    .evolution = Небесная сеть
    .evolved = Каждое попадание стягивает врагов вокруг.
weapon-horn = Зимний рог
    .about = Обдаёт холодом всех впереди. Под гору трубит чаще.
    .counts = Порывы
    .evolution = Дзуд
    .evolved = Уже охлаждённые враги замерзают.

passive-horseshoes = Подковы
    .about = Вы скачете быстрее, а рывок готов раньше.
passive-bridle = Узда
    .about = Повороты становятся круче.
passive-heart = Крепкое сердце
    .about = Больше здоровья.
passive-shield = Плетёный щит
    .about = Принимает удары и восстанавливается, пока вас не бьют.
passive-thumb_ring = Кольцо лучника
    .about = Всё оружие бьёт чаще.
passive-ricochet = Тупые стрелы
    .about = Стрелы и боласы отскакивают в другого врага.
passive-bodkins = Гранёные стрелы
    .about = Стрелы из лука бьют навылет.
passive-plunder = Седельные сумки
    .about = Больше серебра для торговцев и города.
passive-woodcraft = Лесные тропы
    .about = Вы скачете по лесу напрямик и быстрее.
passive-whetstone = Точило
    .about = Всё оружие бьёт сильнее.
passive-drums = Боевая песнь
    .about = Ваши воины бьют сильнее.
passive-lodestone = Магнит
    .about = Опыт и серебро притягиваются издалека.
passive-milk = Кобылье молоко
    .about = Вы лечитесь на скаку.
passive-armour = Чешуйчатая броня
    .about = Все удары ранят вас слабее.
passive-quiver = Большой колчан
    .about = На один больше всего, что вы пускаете, мечете или посылаете.
passive-banner = Бунчук
    .about = Воинов приходит больше, а гибнет меньше.

rider-temur = Тэмур
    .about = Сын пастуха с отцовским луком. Хорош во всём, дайте только срок.
rider-saran = Саран
    .about = Скачет напролом, а не в обход. Копьё, тяжёлый конь и рывок всегда наготове.
rider-bataar = Старый Батар
    .about = Биться не даёт спина, сидеть дома — гордость. За него бьются воины.
rider-altan = Алтан
    .about = Дочь сокольника на самой быстрой лошадке в роду. Нескольких ударов ей не пережить.
rider-jochi = Джучи Лис
    .about = Конокрад, который не бьётся честно. Оставляет колючки, остальное забирает.
rider-khutulun = Хутулун
    .about = Выйдет за того, кто её поборет. Так она выиграла десять тысяч коней.
rider-teb = Тэб
    .about = Лесной шаман верхом на олене. Небо перед ним в долгу.
rider-yusuf = Юсуф
    .about = Осадный мастер с запада. Верблюд у него медленный, арбалет — ещё медленнее.
rider-oyuna = Оюна
    .about = Всю жизнь пасла овец и особой разницы не видит.
rider-gombo = Брат Гомбо
    .about = Монах на яке. Говорит, что никого не трогает: просто бьёт в литавры.

boss-ogre = Борец Бох
    .about = Топает, а затем несётся на вас. Уходите из круга и в сторону от линии.
boss-huntress = Мать волков
    .about = Кружит и зовёт волков. Скачите наперерез, а стаю оставьте дружине.
boss-mammoth = Ходячая башня
    .about = Медленно поворачивает и мечет огонь. Держитесь сзади.
boss-marshal = Железный воевода
    .about = Почти неуязвим, пока стоит хоть один его полк. Сначала разгромите их.
boss-riverlord = Царь-цапля
    .about = В воде почти неуязвим. Выманите его на сушу.
boss-firewitch = Пепельная вдова
    .about = Жжёт землю, а с ней и своих. Ведите её через их ряды.
boss-falconer = Владыка орлов
    .about = Не подпускает к себе. Прижмите его к скале или стреляйте с высоты.
announce-rout = Они бегут!
boss-warlord = Хар-хан
    .about = Знает все приёмы остальных. Берегите рывок для его натиска.
announce-surrounded = Окружают!
announce-cavalry = Конница!
announce-shield-wall = Стена щитов!
announce-wolves = Волки!
announce-pikes = Пики!
announce-eagles = Орлы!
announce-lancers = Копейщики!
announce-giants = Великаны!

story-opening = Хар-хан пришёл, пока вы пасли табуны. Теперь десять лагерей в его руках, и в одном из них ваша сестра.
story-ending = Чёрный стяг лежит в снегу. Хулан дважды пересчитывает воинов и поворачивает коня к Каракоруму.
camp-willow_ford = Ивовый брод
    .lines = Дядя вылезает из клетки и спрашивает, где вас носило. Потом говорит, что Хулан увезли в лагерь борца. Она кусалась.
camp-salt_lick = Солончак
    .lines = Возчик соли видел повозку и слышал, как внутри кто-то вслух считал охрану. Лагерь борца следующий, говорит он, но сам бы туда не поехал.
camp-marmot_hill = Сурочий холм
    .lines = Боха ещё никому не удавалось побороть. Под его седлом вы находите красный сапожок Хулан. След повозки уходит на восток.
camp-bitter_well = Горький колодец
    .lines = Пленных заставляли рыть до воды. Говорят, девчонка в одном сапоге отвязала здесь сорок коней и попалась на сорок первом.
camp-red_cairn = Красное обо
    .lines = Кто-то добавил к груде камень, а под него подложил полоску красного войлока. Пастухи не ездят в соседнюю долину затемно: тамошние волки слушаются приказов.
camp-wolf_hollow = Волчий лог
    .lines = Оставшись без матери, волки крадутся прочь. Она со смехом отдаёт лук: хан ушёл наверх, в снега, и с ним такой зверь, что вы глазам не поверите.
camp-crane_water = Журавлиный плёс
    .lines = Перевозчику заплатили угрозами, и он рад поговорить. Хан переправился два дня назад с клеткой и охранником, у которого был перевязан палец.
camp-larch_pass = Таёжный перевал
    .lines = Из всех долин без зова съезжаются воины. На снегу круглые следы шириной с дверь юрты, а рядом след одного маленького сапога.
camp-nine_tails = Девять хвостов
    .lines = Арьергард хана бросает стяги. Командир просит об одном: заберите девчонку, она поёт без умолку от самого перевала.
camp-black_standard = Чёрный стяг
    .lines = Хулан уже вскрыла замок. Она забирает свой сапог и ваш запасной лук. «Он прямо за тобой, — говорит она. — Не отставай».
    .companion = Хулан

ware-mutton_and_milk = Баранина и молоко
ware-an_old_hand_advice = Совет бывалого
ware-hired_riders = Наёмные воины
ware-hired_guards = Наёмная стража
ware-hired_scouts = Наёмная разведка
ware-hired_lancers = Наёмные копейщики
ware-airag = Бурдюк кумыса
ware-drill = Муштра
ware-scroll = Свиток проклятий
ware-silk_shirt = Шёлковая рубаха
ware-damascus_steel = Дамасская сталь
ware-remount = Запасной конь
ware-knucklebones = Игральные кости
ware-fur_coat = Шуба

objective-camp = Взять лагерь
objective-caravan = Перехватить караван
objective-herd = Пригнать табун
objective-ford = Удержать брод
objective-messenger = Поймать гонцов
objective-siege = Сжечь осадный обоз
objective-warlord = Хар-хан
prize-archers = Конные лучники
prize-lancers = Копейщики
prize-guards = Тяжёлая стража
prize-scouts = Разведчики
prize-silver = Серебро
prize-levels = Уровни
find-guarded = Разбейте или выманите охрану
find-mound = Курган
    .about = Большой сундук
find-war_shrine = Алтарь войны
find-wind_shrine = Алтарь ветра
find-clan_shrine = Алтарь родов
find-herd = Дикий табун
    .about = Каждый пойманный конь — новый воин
find-clan = Дружеский род
    .about = К вам примкнут копейщики
find-spring = Родник
find-relay = Ямской двор
find-storyteller = Сказитель
    .about = Уровень
find-outpost = Захваченная застава
    .about = Её стража примкнёт к вам
find-salt_cart = Воз соли
    .about = Серебро
find-trader = Бродячий торговец

battle-random = Случайное поле
battle-open_field = Чистое поле
battle-crossing = Переправа
battle-horns = Клещи
battle-pass = Перевал
battle-surrounded = В окружении
battle-ice = На льду

enemy-footman = Пехотинец
    .about = Простой строй, которому нечем остановить натиск.
enemy-shieldman = Щитоносец
    .about = Щит гасит почти весь удар спереди. Обойдите его или накройте залпом.
enemy-pikeman = Пикинёр
    .about = Чем быстрее налетите на пику, тем хуже. Бейте с тыла, на броде или после погони.
enemy-axeman = Метатель топоров
    .about = Бросает на опережение. Меняйте курс.
enemy-firepot = Огненосец
    .about = Взрывается там, где падёт. Сразите его в гуще врагов.
enemy-shaman = Шаман
    .about = Лечит всех вокруг. Сразите его первым.
enemy-wolf = Волк
    .about = Стая бежит наперерез. Поверните назад.
enemy-eagle = Орёл
    .about = Вода и скалы ему не помеха, но он неповоротлив. Сворачивайте круто.
enemy-rider = Налётчик
    .about = Быстр, как вы. Заманите его в болото или воду и заберите коня.
enemy-horse_archer = Конный лучник
    .about = Кружит и стреляет. Его достанет залп или сокол.
enemy-lancer = Копейщик
    .about = Несётся по отмеченной линии. Уходите вбок.
enemy-giant = Великан
    .about = От ран становится быстрее. Добейте его или не трогайте.
enemy-bowman = Лучник
    .about = Стреляет из-за чужих спин и бежит, едва до него доберутся.
enemy-slinger = Пращник
    .about = Они быстры и держатся врозь: натиск не поможет. Стреляйте.
enemy-netter = Ловчий
    .about = Его сеть останавливает коня. Из неё спасёт рывок.
enemy-drummer = Барабанщик
    .about = Поддерживает дух полка из заднего ряда.
enemy-torchman = Факельщик
    .about = Поджигает траву, где вы могли бы укрыться. Заходите со стороны ветра.
enemy-cataphract = Катафракт
    .about = Стрелы отскакивают. Помогут копьё, копыта, натиск или огонь.
enemy-cameleer = Верблюжатник
    .about = Кони не пойдут на верблюда. Дайте залп.
enemy-wagon = Повозка
    .about = Не сражается и не останавливается. Уведите её охрану.
enemy-catapult = Катапульта
    .about = Её берёт только огонь.
enemy-messenger = Гонец
    .about = Скачет за подмогой. Сделайте рывок или прикажите дать залп.
troop-archers = Конные лучники
    .about = Держатся поодаль и стреляют. Залп — их работа.
troop-scouts = Разведчики
    .about = Бьют по знамёнам и ловят вольных коней.
troop-guards = Тяжёлая стража
    .about = Стоит там, где другие отступают, и держится долго.
troop-lancers = Копейщики
    .about = Луков у них нет. Их дело — натиск.

rank-storms = Бури: стихия каждого края бьёт втрое чаще.
rank-drummers = Барабанщики: они есть в большинстве полков.
rank-drought = Засуха: целебное молоко выпадает только с боссов.
rank-drill = Муштра: полки поворачивают вдвое быстрее.
rank-champions = Богатыри: ждут на всех дорогах, кроме самой безопасной.
rank-ensigns = Знаменосцы: упавшее знамя один раз поднимают снова.
rank-discipline = Дисциплина: дозор держит строй в погоне.
rank-fury = Ярость: боссы сразу владеют всеми атаками.
rank-rally = Сбор: разгромленный полк, если уйдёт, один раз вернётся.
rank-scars = Шрамы: часть каждой раны не заживает.

editor-new = Новый
editor-open = Откр.
editor-save = Сохр.
editor-save-as = Сохр. как, экспорт
editor-undo = Отмена
editor-redo = Повтор
editor-ride = В седло
editor-title = { $name }  ·  { $size }
editor-title-unsaved = { $name } (не сохранено)  ·  { $size }
editor-untitled = Без имени
editor-packed-size =
    { $bytes ->
        [one] { $bytes } байт после сжатия
        [few] { $bytes } байта после сжатия
        [many] { $bytes } байт после сжатия
       *[other] { $bytes } байта после сжатия
    }
editor-hint-pen = Ставьте вершины щелчками. Чтобы замкнуть фигуру, щёлкните первую или нажмите Enter.
editor-hint-hot-spot = Щёлкните точку, которая стоит на земле.
editor-hint-erase = Отпустите здесь, чтобы удалить.
editor-hint-chosen = Тяните вершину или потяните за ребро, чтобы добавить новую. Чтобы удалить, поставьте её на линию между соседними.
editor-hint-choose = Щелчок выбирает фигуру. С Shift — ещё фигуры или вершины рамкой. Перетаскивание двигает вид, колесо меняет масштаб.
editor-hint-trace = Обрежьте картинку, задайте число столбцов и строк и нажмите «Обвести все».
editor-hint-crop = Выделите ячейки рамкой, без полей и подписей.
editor-hint-selected = Тяните или сдвигайте выбранные вершины. R — поворот, S — размер; с Shift — в обратную сторону.
editor-hint-empty = Откройте или перетащите картинку для обводки либо нажмите «Фигура». Рисуйте головой вправо; последний кадр — стойка.
editor-heading-shape = Фигура
editor-new-shape = Фигура (P)
editor-hot-spot = Опора (H)
editor-copy = Копия
editor-mirror = Зеркало
editor-delete = Удалить
editor-turn = Угол
editor-scale = Размер
editor-copy-to-frames = Копия во все кадры
editor-raise = Выше
editor-lower = Ниже
editor-ask-tag = Спрайт, к которому относится фигура. Всадник сидит на теге saddle.
editor-ask-colour = Цвет в виде #rrggbb или, с непрозрачностью, #rrggbbaa
editor-not-a-colour = `{ $text }` — не цвет. Пример: #8a5632.
editor-tag = Тег: { $tag }
editor-heading-view = Вид
editor-onion-on = Калька +
editor-onion-off = Калька −
editor-snap-on = Сетка +
editor-snap-off = Сетка −
editor-fit = Всё
editor-heading-reference = Образец
editor-cells-across = Столб.: { $count }
editor-cells-down = Строк: { $count }
editor-crop = Обрез (C)
editor-threshold = Порог: { $shade }
editor-threshold-auto = авто
editor-ask-threshold = Обводить всё, что темнее этого тона, от 1 до 255. Оставьте пустым для автовыбора.
editor-trace-frame = Обвести кадр
editor-trace-all = Обвести все
editor-heading-preview = В игре
editor-pause = Пауза
editor-play = Пуск
editor-step = Шаг
editor-no-reference = Сначала откройте или перетащите картинку для обводки.
editor-nothing-to-trace = Здесь нет тёмной фигуры для обводки.
editor-frame-add = Новый кадр
editor-frame-duplicate = Копия
editor-frame-earlier = ← Сдвиг
editor-frame-later = Сдвиг →
editor-frame-delete = Удалить кадр
editor-ok = ОК
editor-cancel = Отмена
editor-ask-open = Открыть рисунок или картинку для обводки
editor-ask-save-as = Сохранить как .ron или экспортировать в .kart, .svg или .png
editor-ask-save = Сохранить изменения в { $name }?
editor-dont-save = Не сохранять
editor-ask-replace = Заменить { $path }?
editor-replace = Заменить
editor-ask-recover = Редактор закрылся, не сохранив работу над { $name }.
editor-restore = Вернуть
editor-discard = Отбросить
editor-answer-first = Сначала ответьте на вопрос.
editor-exported = Экспортировано в { $path }.
editor-change-refused = Изменение отменено: { $limit }.
editor-import-loss = { $path }: { $loss }.

files-already-running = Запущена другая копия Keshik, и сохранения заняты ею.
files-waiting = Keshik открыт в другом окне. Закройте его, и игра продолжится здесь со всем вашим прогрессом.
files-damaged = Файл { $path } повреждён ({ $error }). Он сохранён как { $kept }; используется последняя целая копия, если она есть.
files-damaged-unmovable = Файл { $path } повреждён, и его не удаётся переместить ({ $error }). Он оставлен как есть, поэтому изменения не сохранятся.
files-unreadable = Файл { $path } не читается ({ $error }). Он оставлен как есть, поэтому изменения не сохранятся.
files-newer = Файл { $path } создан более новой версией Keshik. Он оставлен как есть, поэтому изменения не сохранятся.
files-not-saves = это не файл экспортированных сохранений Keshik
files-save-failed = Не удалось сохранить { $path }: { $error }.
files-read-failed = Не удалось прочитать { $path }: { $error }.
saves-none = здесь нет сохранений
saves-newer = эти сохранения созданы более новой версией Keshik, поэтому ничего не импортировано
saves-too-large = Сохранения вместе с повторами занимают больше 1 ГиБ. Сначала уберите часть повторов из папки.
saves-no-import = Импорта не было, отменять нечего.
ride-rules-unreadable = его правила не читаются

language-name = Русский
back = Назад
on = Вкл.
off = Выкл.
settings = Настройки
ride-on = В путь
to-the-title = В меню
silver = { $amount } серебра
silver-unit = серебра
seconds = { $seconds } с
percent = { $amount }%
level = Уровень { $level }
player = Игрок { $number }
best = Рекорд { $score }

mode-story = Сюжет
    .about = Пройдите десять дорог и победите хана. Это займёт около четырнадцати минут.
mode-daily = Поход дня
    .about = Сегодняшний сюжет один для всех: первый всадник, обычная сложность и никакой помощи города.
mode-endless = Без конца
    .about = Дороги не кончаются, а орда растёт, пока вы не падёте.
mode-horde = Орда
    .about = Вы бессмертны, у вас восемь видов оружия с эволюцией и 300 воинов. Отдалите камеру, чтобы увидеть всю орду.
mode-battle = Битва
    .about = Войско на войско, пока одно не побежит. Без вас ваше проиграет: обойдите врага с фланга.
choose-field = Поле
choose-men = Солдаты
results-broken = Ваше войско бежит
points-routs = Очки за разгромы
difficulty-easy = Легко
difficulty-normal = Обычно
difficulty-hard = Трудно
rank = Ранг { $rank }

title-ride = В поход
title-continue = Продолжить { $time }
title-best = Рекорд { $score }
title-town = Ваш город
title-cards = Скретч-карты
title-more = Ещё
title-quit = Выход

choose-ride = Выбор похода
choose-mode = Режим
choose-difficulty = Сложность
choose-enemies = Враги
choose-players = Игроки
choose-rank = Ранг
choose-no-rank = Нет
choose-next-rank = Победите этим всадником на «Обычно» или «Трудно», чтобы открыть следующий ранг.
choose-best-rank = Открыт ранг { $rank }
choose-seed = Сид
choose-not-a-seed = Сид — это целое число не длиннее 19 цифр.
choose-any-seed = Случайный или свой
choose-ends-saved = Сохранённый поход завершится. Добытое в нём останется.
choose-seats = Остальные играют на геймпадах или стрелках. Выберите всадника каждому по очереди.
choose-chosen = Выбрано
choose-locked = Закрыто. { $condition }
choose-start = В поход

settings-senses = Звук и графика
settings-music = Музыка
settings-effects = Эффекты
settings-text-size = Размер текста
settings-full-screen = Полный экран
settings-shake = Тряска экрана
settings-flashes = Вспышки
settings-play = Игра
settings-speed = Скорость игры
settings-auto-fire = Автоатака
settings-numbers = Числа урона
settings-quiz = Вопрос о слове
settings-language = Язык
settings-system-language = Язык системы
settings-colour-blind = Для дальтоников
settings-quality = Качество
quality-auto = Авто
quality-high = Высокое
quality-low = Низкое
quality-lowered = Устройство не справляется, поэтому качество графики снижено. Его можно изменить в настройках.
saves-export = Экспорт данных
saves-import = Импорт данных
saves-exported = Ваши сохранения записаны в { $path }.
saves-import-question = Эти сохранения заменят ваши. Ваши не пропадут, и замену можно будет отменить.
saves-undo = Отменить импорт
saves-imported = Сохранения на месте, а прежние лежат рядом.
mods = Моды
mods-about = Положите папку или zip мода в { $path }. У походов с модами свои рекорды, и они ничего не открывают.
mods-faulty = Ошибка
mods-none = Модов там пока нет.
settings-keys = Клавиши
settings-keys-about = Второй столбец — для игрока 2, когда клавиатура одна на двоих.
settings-press-a-key = Нажмите…
settings-reset-keys = Сброс клавиш

action-up = Вверх
action-left = Влево
action-down = Вниз
action-right = Вправо
action-spur = Рывок
action-feint = Уловка
action-fire = Выстрел
action-order = Приказ
action-open = Открыть накопленное
action-confirm = Выбор

key-ArrowUp = Стр. вверх
key-ArrowLeft = Стр. влево
key-ArrowDown = Стр. вниз
key-ArrowRight = Стр. вправо
key-Space = Пробел
key-Enter = Enter
key-ShiftLeft = Лев. Shift
key-ShiftRight = Прав. Shift
key-ControlLeft = Лев. Ctrl
key-ControlRight = Прав. Ctrl
key-Period = .
key-Slash = /
key-Comma = ,
key-Quote = '

pause = Пауза
pause-about = { $mode } · { $difficulty } · сид { $seed }
pause-boosts = Все усиления
pause-leave = Выйти
pause-save = Сохранить и выйти
pause-end = Завершить поход
    .question = Завершить поход?
    .about = Продолжить его будет нельзя. Город получит свою долю серебра.
    .yes = Завершить

results-won = Победа
results-died = Вы пали
results-left = Поход окончен
results-new-best = Новый рекорд!
results-summary = Сражено { $kills } за { $time } · сид { $seed }
results-silver = Серебро для города
results-cause = Причина гибели: { $cause }. { $answer }
results-progress = { $count } из { $goal }
results-again = Ещё поход
results-replay = Смотреть повтор
damage-warband = Дружина
damage-hooves = Копыта
damage-triggers = Реликвии
points-kills = Очки за врагов
points-bosses = Очки за боссов
points-riding = Очки за крит. удары
points-objectives = Очки за задания
points-victory = Очки за победу
points-haste = Очки за скорость

records = Рекорды
records-totals = Походов { $rides } · побед { $wins } · сражено { $kills } · достижений { $earned } из { $all }
records-best = Лучшие походы
records-modded = моды
records-latest = Последние походы
records-brings = Открывает: { $prize }
records-after = Сначала получите «{ $achievement }»
records-earned = Получено
records-none = Здесь записывается каждый поход.
records-watch = Выберите поход для просмотра.
records-ride = { $mode } · { $difficulty } · { $time } · { $score }
records-won-ride = { $mode } · { $difficulty } · { $time }, победа · { $score }

replay-position = { $now } из { $end }
replay-approximate = неточно: поход шёл по другим правилам
replay-cut-short = файл обрывается
replay-ended = конец
replay-play = Пуск
replay-pause = Пауза
replay-leave = Выйти
replay-keep = Хранить
replay-kept = Хранится
replay-skip = { $change } с

ride-unreadable = поход нельзя продолжить: { $cause }

codex = Кодекс
codex-weapons = Оружие
codex-tactics = Тактика
codex-relics = Реликвии
codex-troops = Союзники
codex-enemies = Враги
shelf-hint = Выберите картинку, чтобы прочитать описание.
unlock-weapon = Оружие
unlock-passive = Навык
unlock-rider = Всадник
unlock-trick = Совет
unlock-build = Постройте в Каракоруме: { $building }.

credits = Авторы
credits-owed =
    Галоп — по The Horse in Motion Эдварда Мейбриджа (1878).
    Скроллер — по Let's Do The Twist Again от ST Connexion (1991).
    Эмодзи: Twemoji от Twitter, Inc. и других авторов, лицензия CC BY 4.0.
    Их названия: Unicode CLDR, лицензия Unicode.
    Alegreya SC, Fira Sans и Noto Serif TC — SIL Open Font License.
    DejaVu Sans Mono — лицензия Bitstream Vera.
    Noto Sans SC, JP, KR, Arabic и Devanagari — SIL Open Font License.
    Переводы выполнены языковой моделью.
    Сделано на Bevy, lyon и resvg.

rarity-common = Обычная
rarity-rare = Редкая
rarity-legendary = Легендарная
rarity-own = Личная

relic-tinderbox = Огниво
    .about = Каждый четвёртый выстрел поджигает цель.
relic-naphtha = Нафта
    .about = Горящий враг поджигает соседа, и тот бежит.
relic-forge_felt = Фартук кузнеца
    .about = Пламя не вредит ни вам, ни дружине.
relic-fire_shoes = Калёные подковы
    .about = Рывок оставляет огненный след.
relic-powder_keg = Бочка пороха
    .about = Удар по горящему врагу может вызвать взрыв и раскидать всех вокруг.
relic-copper_bit = Медные удила
    .about = Вода проводит молнию: удар по врагу в реке или болоте задевает ещё четверых.
relic-otter_skin = Шкура выдры
    .about = Вы пересекаете реки галопом.
relic-frost_charm = Оберег стужи
    .about = Ваши удары иногда охлаждают, а стоящих в воде замораживают.
relic-ice_pick = Ледоруб
    .about = Охлаждённые враги получают двойной урон.
relic-iron_hooves = Железные копыта
    .about = Опутанных врагов вы топчете без рывка.
relic-sinew = Жилы
    .about = Все ваши атаки, что падают, взрываются или лежат на земле, могут опутать.
relic-victory_horn = Труба победы
    .about = Разгром полка перезаряжает рывок.
relic-white_flag = Белый флаг
    .about = При каждом разгроме двое врагов переходят к вам.
relic-feast_cup = Чаша пира
    .about = Каждый разгром восстанавливает 4 здоровья.
relic-demon_mask = Маска демона
    .about = Критический удар пугает врага и подрывает дух его полка.
relic-captains_bane = Гроза командиров
    .about = Враги со знаменем получают тройной урон.
relic-black_standard = Чёрный стяг
    .about = Разгром сеет куда больше паники в соседних полках.
relic-vulture_feather = Перо грифа
    .about = Каждый десятый сражённый беглец роняет серебро.
relic-barbs = Зазубрины
    .about = Выстрелы, взмахи и уколы вызывают кровотечение. На бегу оно сильнее.
relic-wolf_tooth = Волчий клык
    .about = Враги с кровотечением получают полуторный урон и могут побежать.
relic-red_thread = Красная нить
    .about = Каждый сражённый лично вами враг немного вас лечит.
relic-silk_reins = Шёлковые поводья
    .about = Крутой поворот выпускает кольцо стрел.
relic-iron_stirrup = Железные стремена
    .about = Стоя на месте, вы получаете вдвое меньше урона, как на галопе.
relic-wind_horse = Конь ветра
    .about = Чем дольше скачете прямо, тем вы быстрее: на 40% через четыре секунды.
relic-ibex_horn = Рог козерога
    .about = В гору вы скачете так же быстро и бьёте так же сильно, как под гору.
relic-felt_boots = Валенки
    .about = По болоту, песку и льду вы скачете как по полю.
relic-thorn_spur = Острая шпора
    .about = Рывок можно сделать раньше срока за 5 здоровья.
relic-bronze_mirror = Бронзовое зеркало
    .about = Удар по вам отбрасывает и пугает всех рядом.
relic-pike_breaker = Крушитель пик
    .about = Рывок проносит вас и сквозь пики.
relic-wolf_pelt = Волчья шкура
    .about = Высокая трава скрывает вас даже на галопе, и из неё вы бьёте вдвое сильнее.
relic-signal_flags = Сигнальные флаги
    .about = Дружина готова к новому приказу вдвое быстрее.
relic-pitch_pot = Горшок смолы
    .about = Дружина даёт залп горящими стрелами.
relic-blood_oath = Клятва на крови
    .about = Когда вы должны пасть, вместо вас гибнут 60 воинов.
relic-catch_pole = Укрюк
    .about = После павших конников остаётся вшестеро больше вольных коней.
relic-spirit_banner = Знамя духов
    .about = Каждый павший воин дружины пугает врагов вокруг.
relic-forked_head = Двурогие стрелы
    .about = Каждый снаряд при попадании делится надвое.
relic-pack_saddle = Вьючное седло
    .about = Вы можете носить пятое оружие.
relic-twin_eagles = Орлы-близнецы
    .about = Всё оружие между ударами бьёт ещё раз, вполсилы.
relic-paiza = Пайцза
    .about = Каждый торговец отдаёт один товар даром. Реликвии не в счёт.
relic-scales = Весы купца
    .about = Каждая сотня серебра в кошеле даёт +6% к урону оружия, вплоть до двойного.
relic-temur = Отцовский колчан
    .about = За каждого пятнадцатого сражённого врага в преследователей летит веер стрел.
relic-saran = Таран
    .about = Её рывок кончается ударом, который ломает строй и подрывает дух полка.
relic-bataar = Старая выучка
    .about = Стрелы его дружины подрывают дух полка, в который попадают.
relic-altan = Соколиный глаз
    .about = Всё её оружие издали бьёт сильнее.
relic-jochi = Удар в спину
    .about = Почти двойной урон по удаляющимся врагам.
relic-khutulun = Непобеждённая
    .about = Её удары швыряют врагов, а потому пробивают броню и ломают строй.
relic-teb = Любимец неба
    .about = На каждый удар по нему отвечает молния.
relic-yusuf = Запах верблюда
    .about = Вражеские кони не подходят к его верблюду.
relic-oyuna = Пастушка
    .about = Крутой поворот сгоняет врагов вокруг неё в кучу, как овец.
relic-gombo = Покой
    .about = Чем тише он едет, тем чаще холод замедляет всех вокруг.

hud-fallen = Сбит
hud-journey = Лагерь { $number }: { $place }
hud-in-the-field = Врагов: { $count }
hud-banked = Награды: { $count } { $device ->
        [touch] (коснитесь, чтобы открыть)
        [pad] (Select — открыть)
       *[keys] ({ $key } — открыть)
    }
hud-column = Следующая колонна через { $time }
hud-metres = { $distance } м
hud-tick = Такт { $time } мс
hud-frame = Кадр { $time } мс
goal-siege = Скачите в круге, чтобы освободить лагерь «{ $place }»
goal-fork = По любому указателю к заданию { $number }
road-prize = Награда: { $prize }
goal-camp = Разбейте гарнизон
goal-caravan = Остановите все повозки
goal-herd = Держитесь у табуна и ведите его в загон
goal-ford = Разбейте каждую волну на броде
goal-messenger = Поймайте гонцов, пока не привели подмогу
goal-torch = Проскачите у костра, чтобы взять факел
goal-engines = Проскачите с факелом у каждой машины
goal-warlord = Скачите к Хар-хану
goal-finale = Разбейте великое войско
goal-battle = Разбейте их войско, пока держится ваше
announce-column = Ещё одна колонна!
announce-weary = Меньшее войско падает духом

corps-bows = Луки
corps-lances = Копья
corps-guards = Стража
corps-north = Северный корпус
corps-centre = Центральный корпус
corps-south = Южный корпус
order-recall = Все крылья · Ко мне
order-release = Действуйте по обстановке
order-back = Вернуться
order-wait = Ждать здесь
order-hide = Укрыться здесь
order-charge = Натиск
order-harass = Кружить и стрелять
order-pin = Сдержать врага
order-feint = Изобразить бегство
warning-pikes = На пути выставлены пики
warning-river = На пути глубокая вода
warning-cliff = На пути утёс
warning-resting = Ещё не готовы

news-baited = Они клюнули
news-wary = Их не выманить
news-ambushed = Они прятались!
news-feigned = Это была уловка!
news-reserve = Их резерв!
news-pikes = Пики! Отходим
news-barred = Глубоко! Отходим
announce-enraged = В ярости!
news-burning = Пожар! Отступаем
news-shaken = Дрогнули! Отступаем
news-hidden = В укрытии
news-noopening = Нет бреши. Обойдите или укажите цель
news-rallied = Они снова в строю!
news-wavering = Они дрогнули
news-faltering = Наш строй дрогнул
news-spent = Выдохлись. Возвращаемся
news-nobody = Таких войск нет
news-givenup = Задание брошено

tactic-charge = Натиск
    .about = Копья скачут прямо на цель и сквозь неё. Против крепкого фронта толку меньше всего, а потерь больше всего.
tactic-flank = Фланг
    .about = Удар сбоку отнимает у полка в 1,8 раза больше духа. Полк поворачивает медленно и встаёт лицом к ближайшему врагу.
tactic-rear = Тыл
    .about = Удар сзади отнимает в 2,6 раза больше духа и минует щиты и пики.
tactic-downhill = С горы
    .about = Натиск вниз по склону сильнее: прибавка до 70%.
tactic-volley = Залп
    .about = Ваши лучники кружат вокруг полка и дают четыре залпа. Он поворачивается к ним и подставляет вам фланг.
tactic-feint = Ложное бегство
    .about = Крыло подъезжает и бежит — к вашему укрытому крылу, если оно есть. Большинство полководцев попадается лишь раз.
tactic-disorder = Сломанный строй
    .about = Погоня, брод, лес или огонь ломают строй. Тогда щиты и пики бесполезны даже спереди.
tactic-ambush = Засада
    .about = Крыло, ждущее в высокой траве или в лесу, скрыто. Его натиск оттуда в 2,5 раза сильнее.
tactic-lance = Копьё наперевес
    .about = Сделайте рывок на полном галопе по прямой. Вы бьёте вчетверо сильнее и сеете страх.
tactic-banner = Знамя сбито
    .about = Держите «Выстрел» и отпустите, когда круг станет золотым. Стрела собьёт знамя, не прикрытое строем, но лишь раз в 20 секунд.
tactic-pikes = Пики
    .about = Перед крепким фронтом пик ваши крылья отходят. У каре фронт со всех сторон.
tactic-flags = Флаги
    .about = Флаг полка клонится, когда слабеет дух, рвётся на половине и падает при разгроме. Кто бежит с поднятым флагом, тот притворяется.
general-boar = Вепрь
    .about = Вепрь бросает в бой всех и гонится за любым, кто бежит. Водите его за нос.
general-ox = Бык
    .about = Бык прикрывает фланг и держит большой резерв. Сломите его фронт, пока резерв не подошёл.
general-fox = Лис
    .about = Лис изображает бегство. Если бегут с поднятым флагом, не гонитесь.
general-owl = Филин
    .about = Филин прячет полки в высокой траве. Держитесь от неё подальше.

report = Сводка
report-none = В этом походе ни один полк не побежал.
report-worn-down = Измотан
report-colours = Белый — вы, синий — союзники, красный — враг.
report-again = Выберите разгром, чтобы пересмотреть его.

hint-zoom =
    { $device ->
        [touch] Меняйте масштаб кнопками + и −.
        [pad] Меняйте масштаб бамперами.
       *[keys] Меняйте масштаб колесом мыши или Page Up и Page Down.
    }
hint-ride =
    { $device ->
        [touch] Ведите пальцем по экрану, чтобы скакать.
       *[other] Правьте конём: { $keys }, стрелки или стик.
    }
hint-auto-fire = Оружие бьёт само.
hint-shoot =
    { $device ->
        [touch] Вы стреляете, пока скачете.
        [pad] Держите правый курок, чтобы стрелять.
       *[keys] Держите { $key }, чтобы стрелять.
    }
hint-follow = Скачите по указателю. Синие бусины, что падают с врагов, — это опыт.
hint-gallop = На галопе удары по вам вдвое слабее (кроме ударов пик), а роговой лук бьёт назад вдвое сильнее.
hint-spur =
    { $device ->
        [touch] Кнопка «Рывок»
        [pad] Нижняя кнопка
       *[keys] { $key }
    } посылает коня в рывок: без урона сквозь всё, кроме пик.
hint-rings = По красным кругам вот-вот ударят. Уходите из них.
hint-order =
    { $device ->
        [touch] Нажмите кнопку «Приказ»
        [pad] Нажмите верхнюю кнопку
       *[keys] Нажмите { $key }
    }, чтобы послать всадников на врага.
hint-point =
    { $device ->
        [touch] Ведите пальцем от кнопки «Приказ»
        [pad] Держите верхнюю кнопку и наклоните стик
       *[keys] Держите { $key } или правую кнопку мыши
    }, чтобы указать: на врага — атаковать, на землю — ждать, на себя — вернуться.
hint-flank = Скуйте их лучниками. Затем обойдите и пошлите копья во фланг. { $device ->
        [touch] У каждого крыла своя кнопка слева вверху.
        [pad] Пока вы указываете, левая кнопка меняет крыло.
       *[keys] 1 посылает лучников, 2 — копья.
    }
hint-feint = Пики остановят любой натиск в лоб. { $device ->
        [touch] Кнопка «Уловка»
        [pad] Левая кнопка
       *[keys] { $key }
    } начинает ложное бегство, и погоня ломает их строй.
hint-grass = Пошлите крыло в высокую траву, чтобы укрыть его. Заманите врага мимо и ударьте из засады.
hint-lance = Скачите галопом по прямой, пока не опустится копьё. Затем { $device ->
        [touch] сделайте рывок
        [pad] сделайте рывок
       *[keys] сделайте рывок ({ $key })
    } сквозь их строй.
hint-banner = Зайдите с тыла, держите { $device ->
        [touch] кнопку с луком
        [pad] правый курок
       *[keys] { $key }
    } и отпустите, когда круг станет золотым, чтобы сбить их знамя.
hint-deploy =
    { $device ->
        [touch] Перетащите корпус, чтобы переставить его. Нажмите кнопку «Приказ»
        [pad] Держите верхнюю кнопку и укажите, куда идти корпусу. Коротко нажмите её
       *[keys] Перетащите корпус правой кнопкой мыши, чтобы переставить его. Нажмите { $key }
    }, чтобы начать битву.
hint-begin =
    { $device ->
        [touch] Расставьте крылья. Затем нажмите кнопку «Приказ»
        [pad] Расставьте крылья. Затем нажмите верхнюю кнопку
       *[keys] Расставьте крылья правой кнопкой мыши. Затем нажмите { $key }
    } или скачите в бой.
hint-ready = Вы готовы. Противник ещё расставляет войска.
hint-rival =
    { $device ->
        [touch] Ведите пальцем от кнопки корпуса
        [pad] Держите верхнюю кнопку и укажите цель
       *[keys] Держите номер корпуса или тяните его правой кнопкой мыши и укажите цель
    }, чтобы отдать приказ. Разбейте их войско или выбейте их всадников из седла.
hint-rival-hide = Корпус, который ждёт в высокой траве, не виден противнику.
hint-rout = Они бегут! Догоните их.
hint-swim = Кони плавают медленно, а пешим нужен брод.
hint-join = Друг может войти в игру когда угодно: нижняя кнопка другого геймпада или { $key } для игры на стрелках.
hint-pick-up = Проскачите рядом со сбитым другом, чтобы поднять его.
touch-bow = Лук
touch-feint = Уловка
touch-order = Приказ
touch-spur = Рывок

choose-by-keys = { $left } и { $right } — выбрать, { $key } — взять.
choose-by-pad = Выберите на своём геймпаде.
offer-new = Новое
offer-evolution = Эволюция
offer-damage = Урон
offer-every = Раз в
offer-count = Число
offer-reach = Дальность
offer-width = Ширина
offer-in-all = Всего: { $boosts }
offer-evolves = Эволюция на уровне 5: { $weapon }
offer-evolves-with = Для эволюции: { $passive }
offer-works-with = Сочетается: { $things }
offer-banish = Исключить ({ $count })
offer-banishing = Выберите то, чего больше не хотите видеть
offer-chest = Возьмите одну
chest = Большой сундук
    .quiz = Сотрите как можно меньше и угадайте картинку. Ошибка лишит реликвий.
    .plain = Нестёртая фольга идёт в уплату за реликвии.
    .unit = % фольги осталось
    .stake =
        { $count ->
            [1] Одна реликвия
            [2] { $foil }%: выбор из двух
           *[other] { $foil }%: три, одна редкая
        }
offer-supplies = Припасы
    .about = Питьё и немного серебра.
offer-reroll = Замена ({ $count })
offer-skip = Пропуск: { $gifts }
gift-silver = +{ $amount } серебра
gift-health = +{ $count } здоровья
gift-troops =
    { $count ->
        [one] +{ $count } воин
        [few] +{ $count } воина
        [many] +{ $count } воинов
       *[other] +{ $count } воина
    }
gift-levels =
    { $count ->
        [one] +{ $count } уровень
        [few] +{ $count } уровня
        [many] +{ $count } уровней
       *[other] +{ $count } уровня
    }

camp-free = { $place }: свобода!
camp-troops =
    { $count ->
        [one] Теперь с вами { $count } воин.
        [few] Теперь с вами { $count } воина.
        [many] Теперь с вами { $count } воинов.
       *[other] Теперь с вами { $count } воина.
    }
camp-companion = Их ведёт { $name }.
camp-to-the-trader = В шатёр торговца
camp-card = Карта торговца
    .quiz = Угадайте картинку. Чем меньше сотрёте, тем больше серебра получите.
    .plain = Чем меньше сотрёте, тем больше серебра получите.
shop = Торговец
shop-sold = Продано
shop-means = { $silver } серебра  ·  здоровье { $health } из { $full }
shop-advice = Тратьте смело: город получит пятую часть добытого серебра, даже потраченного. Отложенный товар будет ждать у следующего торговца.
shop-lock = Отложить
shop-locked = Отложено
shop-reroll = Новый товар: { $price } серебра
shop-next = След. игрок

stat-speed = { $change }% к скорости
stat-turning = { $change }% к манёвренности
stat-health = { $change } к здоровью
stat-shield = { $change } к щиту (восполняется)
stat-armour = { $change }% к броне
stat-mending = { $change } здоровья в секунду
stat-respite = { $change }% к неуязвимости после удара
stat-revivals =
    { $count ->
        [one] { $change } жизнь
        [few] { $change } жизни
        [many] { $change } жизней
       *[other] { $change } жизни
    }
stat-woodcraft = { $change }% к скорости в лесу, деревья не мешают
stat-spur = { $change }% к перезарядке рывка
stat-trample = { $change }% к урону копытами
stat-might = { $change }% к урону
stat-haste = { $change }% к скорости атаки
stat-volley = { $change } ко всему, что вы пускаете, мечете или посылаете
stat-ricochet =
    { $count ->
        [one] { $change } рикошет
        [few] { $change } рикошета
        [many] { $change } рикошетов
       *[other] { $change } рикошета
    }
stat-piercing = { $change } к пробиванию
stat-reach = { $change }% к дальности
stat-tail = { $change }% к урону рогового лука по врагам позади
stat-riders = { $change } к начальной дружине
stat-recruits = { $change }% воинов из каждого лагеря
stat-drums = { $change }% к урону дружины
stat-mettle = { $change }% к здоровью дружины
stat-magnet = { $change }% к радиусу сбора
stat-learning = { $change }% к опыту
stat-levels =
    { $count ->
        [one] { $change } уровень на старте
        [few] { $change } уровня на старте
        [many] { $change } уровней на старте
       *[other] { $change } уровня на старте
    }
stat-rerolls =
    { $count ->
        [one] { $change } замена
        [few] { $change } замены
        [many] { $change } замен
       *[other] { $change } замены
    }
stat-plunder = { $change }% серебра с павших
stat-flasks = { $change }% целебного молока
stat-purse = { $change } серебра на покупки
stat-haggling = { $change }% к выгоде у торговцев
stat-luck = { $change }% к призам скретч-карт
stat-storming = { $change }% к скорости взятия лагерей
stat-banishes = { $change } к числу исключений
stat-slots = { $change } к ячейкам оружия
stat-orders = { $change }% к перезарядке приказов

hazard-stomp = Мощный удар
hazard-arrow = Стрела
hazard-axe = Брошенный топор
hazard-fire = Огонь
hazard-lightning = Молния
hazard-whirlwind = Вихрь
hazard-ice = Лёд
hazard-net = Сеть
hazard-stone = Камень

town-name = Каракорум
town-tool-build = Строить
town-tool-road = Дорога
town-tool-pull-down = Снести
town-tool-undo = Отмена
town-ride-out = В поход
town-style-painted = Краски
town-style-dense = Буквы
town-style-low = Просто
town-welcome = Походы приносят серебро. Стройте у дороги, и каждое здание поможет в следующем походе.
    .keys = Чтобы увидеть город в виде текста, держите левую верхнюю клавишу, под Esc.
town-build-title = Стройка: есть { $amount } серебра
town-built = Готово
town-group-workshops = Мастерские: каждая даёт бонус и открывает что-то новое
town-group-homes = Жильё
town-group-land = Земля
town-group-ornaments = Деревья и огни
town-opens =
    { $kind ->
        [weapon] Открывает оружие: { $name }
        [relic] Открывает реликвию: { $name }
        [ware] Товар у торговцев: { $name }
       *[find] Находка в пути: { $name }
    }
town-pull-down = Снести
town-save-text = Сохранить текстом
town-save-coloured = Сохранить текстом в цвете
town-view-saved = Вид сохранён в { $path }.
town-no-folder = Нет папки для сохранения.
town-upgrade = Уровень { $level } за { $cost } серебра
town-move = Перенести
town-pull-down-for = Снести: +{ $amount } серебра
town-perk-joined = { $name }, уровень { $level }. В каждом походе: { $perks }.
town-perk-cut-off = { $name }, уровень { $level }. Проложите дорогу к воротам и получите: { $perks }.
town-would-build = { $cost } серебра. { $about }
town-would-move = Поставить здесь.
town-would-pull-down = Под снос: { $name }. Вернётся { $amount } серебра.
town-did-build = Построено за { $cost } серебра.
town-did-pull-down = Снесено. Возвращено { $amount } серебра.
town-in-hand = Выбрано: { $tool }
town-nothing-here = Здесь ничего нет.
town-plan-gone = Это больше нельзя построить.
town-too-dear = Нужно { $cost } серебра, а у вас { $amount }.
town-already-built = В городе уже есть { $name }.
town-top-level = Лучше уже некуда.
town-unknown-building = Никто не знает, что это.
town-needs-gate = Городу нельзя без ворот.
town-in-the-way = Место занято: { $name }.
town-outside = Это за пределами города.

building-road = Дорога
    .about = Соединяет здания с воротами. Тяните, чтобы проложить.
building-water = Вода
    .about = Тяните, чтобы вырыть ручей или пруд.
building-wall = Стена
    .about = Тяните, чтобы возвести.
building-field = Поле
    .about = Тяните, чтобы засеять.
building-gate = Ворота
    .about = Здесь начинается каждый поход, и сюда должны вести все дороги.
building-well = Колодец
    .about = Чистая вода в каждом бурдюке.
building-bowyer = Мастер луков
    .about = Короткие луки для стрельбы назад.
building-granary = Амбар
    .about = Никто не уедет голодным.
building-falconry = Соколятня
    .about = Зоркий глаз найдёт то, что прячет трава.
building-relay_post = Ямской двор
    .about = Свежий конь на каждом перегоне.
building-smithy = Кузница
    .about = Доброе железо на каждом острие.
building-market = Рынок
    .about = Здесь узнают, что почём.
building-barracks = Казарма
    .about = Воины едут с вами с первой версты.
building-fletcher = Мастер стрел
    .about = Стрелы целыми возами.
building-wine_house = Винная лавка
    .about = Враг тоже закупается здесь и носит всё с собой.
building-stable = Конюшня
    .about = Потомство тех, кого не догнали.
building-weaver = Ткацкая
    .about = Шёлковая рубаха не пустит стрелу глубоко.
building-apothecary = Лекарня
    .about = Глоток горького на дорожку.
building-pottery = Гончарня
    .about = Горшки, что рвутся о частокол.
building-armourer = Бронник
    .about = Железная чешуя на тугой шнуровке.
building-mill = Мельница
    .about = На овсе конь тяжелеет.
building-tannery = Дубильня
    .about = Кожи для боевых барабанов.
building-school = Школа
    .about = Старые всадники учат молодых на своих ошибках.
building-tea_house = Чайная
    .about = Ясная голова после крепкого удара.
building-watchtower = Дозорная башня
    .about = Здесь учатся мерить даль на глаз.
building-inn = Постоялый двор
    .about = Молва о вас бежит впереди.
building-mint = Монетный двор
    .about = Здесь чеканят карты торговцев.
building-salt_office = Управа соли и железа
    .about = Налог на всё, включая врага.
building-library = Библиотека
    .about = Всегда найдётся другой способ.
building-treasury = Казна
    .about = Вы выезжаете с серебром за поясом.
building-temple = Храм
    .about = За вас молятся, и раз за поход это помогает.
building-palace = Дворец
    .about = Хан начинает с форой.
building-tent = Юрта
    .about = Если стоит у дороги, на улицах больше людей.
building-great_tent = Большая юрта
    .about = Если стоит у дороги, на улицах больше людей.
building-cottage = Хижина
    .about = Если стоит у дороги, на улицах больше людей.
building-house = Дом
    .about = Если стоит у дороги, на улицах больше людей.
building-courtyard = Усадьба
    .about = Если стоит у дороги, на улицах больше людей.
building-tree = Вяз
    .about = Даёт тень.
building-pine = Сосна
    .about = Даёт тень.
building-blossom = Абрикос
    .about = Даёт тень.
building-lantern = Фонарь
    .about = Светит по ночам.
building-fire = Костёр
    .about = Светит по ночам.

mode-campaign = Кампания
    .about = Проведите войско вокруг внутреннего моря за три акта. Потери остаются с вами, как и командиры.
campaign-new = Новая кампания
campaign-act = Акт { $act }
campaign-week = Неделя { $week }
campaign-delete = Удалить
    .question = Удалить эту кампанию? Её войско и летопись уже не вернуть.
campaign-officers = Командиры
campaign-chronicle = Летопись
campaign-save-page = Сохранить страницу
campaign-march-on = В путь
campaign-fight = В бой
campaign-won = Дома
campaign-lost = Войска больше нет
campaign-riders = Всадники
campaign-foot = Полки
campaign-veterans = Ветераны
campaign-horses = Кони
campaign-forage = Припасы
campaign-silver = Серебро
campaign-engines = Катапульты
campaign-weeks =
    { $count ->
        [one] { $count } неделя
        [few] { $count } недели
        [many] { $count } недель
       *[other] { $count } недели
    }
campaign-river = река
campaign-columns = в { $count } колоннах
campaign-enemy = { $people }: { $men }
campaign-with-host = с ратью
campaign-pace = Обычный шаг
    .hard = Быстрый марш
campaign-rest = Отдых 2 недели
campaign-turn = Принять бой
campaign-buy-off = Дать { $silver } серебра
campaign-heels = { $name } идёт за вами по пятам, воинов: { $men }. Это войско настигнет вас на переходе в четыре недели и вступит в последнюю битву акта.
campaign-laden = Серебро и катапульты удлиняют каждую дорогу на неделю.
campaign-blown = Кони загнаны, и все крылья скачут медленнее.
campaign-hungry = Воины голодны и дрогнут раньше.
campaign-frozen = Реки замёрзли.
campaign-wary = Враг это уже видел: { $about }
campaign-captive = { $name } у вас в плену
campaign-spare = Пощадить
    .about = Он может пойти к вам на службу вместо одного из командиров.
campaign-ransom = Взять выкуп
    .about = { $silver } серебра. Враг вернётся и будет знать вашу хитрость.
campaign-wounded = Ранение: черта не действует
campaign-broken = Разбито полков: { $count }
season-spring = Весна
season-summer = Лето
season-autumn = Осень
season-winter = Зима
site-clan = Род, который может примкнуть к вам
site-pasture = Трава для коней и дичь
site-town = Город за стенами
officer-rank-0 = Десятник
officer-rank-1 = Сотник
officer-rank-2 = Тысячник
officer-rank-3 = Нойон
people-oasis = Ополчение оазисов
people-dunes = Разбойники дюн
people-passes = Люди перевалов
people-knights = Горные рыцари
people-grass = Владыки степи
people-rivers = Речные князья
tactic-melee = Рукопашная
news-breach = Путь открыт!
news-sally = Они выходят!
hint-siege = Стойте у ворот, чтобы сжечь их, или изобразите там бегство, чтобы выманить врага. Окружённые бьются до конца: оставьте им путь к бегству.
building-stele = Стела набега
    .about = Каменная черепаха несёт имена тех, кто обошёл море.
building-trophy = Захваченный стяг
    .about = Добыт в победном бою.

effect-silver = Серебро { $change }
effect-forage = Припасы { $change }
effect-horses = Кони { $change }
effect-engines = Катапульты { $change }
effect-weeks = Недели { $change }
effect-riders = Всадники { $change }%
effect-foot = Полки { $change }%
effect-drill = Новобранцы в ветераны { $change }%
effect-heart = Дух в следующем бою { $change }%
effect-hosts = Вражеские рати { $change }%
effect-heal = Все раны заживают.
effect-wound = { $name } получает рану.
effect-promote = { $name } получает повышение.
effect-left = { $name } покидает войско.
effect-returned = { $name } возвращается.
effect-deserted = { $name } ведёт против вас рать.
effect-died = { $name } гибнет.
effect-then = Этим дело не кончится.
effect-encircle = Ваши крылья начинают бой в укрытии в тылу врага.
effect-surprise = Враг застигнут на марше.

chronicle-set-out = { $place }: отсюда мы выступили. Нас было { $men }.
chronicle-won = { $place }: победа. { $about } — { $theirs }, нас — { $ours }. Наши потери: { $lost }.
chronicle-stormed = Мы взяли приступом город { $place }. { $about } — { $theirs }, нас — { $ours }. Наши потери: { $lost }.
chronicle-lost = { $place }: нас отбросили. { $about } — { $theirs }, нас — { $ours }. Наши потери: { $lost }.
chronicle-trick = Что их сломило: { $about }.
chronicle-plunder = Мы взяли { $silver } серебра.
chronicle-engineers = Мы взяли { $silver } серебра и городских осадных мастеров.
chronicle-recruited = К нам примкнули новые воины: { $men }.
chronicle-starved = Голод унёс воинов: { $men }.
chronicle-rested = { $place }: здесь мы отдыхали.
chronicle-joined = { $name } и { $other } объединили силы.
chronicle-bought = { $name } берёт { $silver } серебра и уходит домой.
chronicle-escaped = { $name } спасается бегством и запомнит, как мы воюем.
chronicle-ransomed = { $name } выходит на волю за выкуп и клянётся вернуться.
chronicle-spared = { $name } получил пощаду и навсегда ушёл домой.
chronicle-sworn = { $name } получил пощаду и поклялся идти с нами.
chronicle-relieved = { $name } сдаёт командование, его принимает { $other }.
chronicle-risen = { $name } выходит из рядовых в командиры: { $about }.
chronicle-promoted = { $name } получает повышение: { $about }.
chronicle-wounded = { $place }: { $name } получает рану.
chronicle-died = { $place }: { $name } гибнет в бою.
chronicle-deed = { $place }: разбито полков — { $count }; воинов в крупнейшем — { $men } ({ $about }).
chronicle-council = { $about }. Наш ответ: { $answer }.
chronicle-turning = { $title }. { $about } Наш ответ: { $answer }.
chronicle-left = { $place }: { $name } покидает нас.
chronicle-returned = { $place }: { $name } возвращается к нам.
chronicle-deserted = { $name } переходит к врагу, зная, как мы воюем.
chronicle-home = { $place }: отсюда мы вернулись домой. Нас было { $men }.
chronicle-scattered = { $place }: здесь войско распалось. Уцелевшие ({ $men }) разошлись кто куда.

trait-swift = Быстрота
    .about = По приказу скачет на четверть быстрее.
trait-hammer = Молот
    .about = Натиск на 40% сильнее, но строй собирается дольше.
trait-reckless = Безрассудство
    .about = Натиск на 60% сильнее, и даже пики не заставят отвернуть.
trait-hawk_eyed = Соколиный глаз
    .about = Залпы в полтора раза сильнее.
trait-tireless = Неутомимость
    .about = Ведёт обстрел или уловку на 60% дольше.
trait-eager = Рвение
    .about = Гораздо раньше возвращается в бой, но легче падает духом.
trait-steadfast = Стойкость
    .about = Выдерживает на 60% больше потерь, прежде чем отступить.
trait-shadow = Тень
    .about = Может укрыться в чистом поле.
trait-stalker = Хищник
    .about = Натиск из укрытия на 60% сильнее.
trait-trickster = Хитрость
    .about = На эти уловки клюёт даже осторожный полководец.
trait-otter = Выдра
    .about = Плывёт за целью без приказа и скачет чуть быстрее.
trait-careful = Осторожность
    .about = Теряет на треть меньше воинов, но бьёт слабее.
trait-whirlwind = Вихрь
    .about = Скачет быстрее и чаще идёт в натиск, но теряет больше воинов.
trait-anvil = Наковальня
    .about = Движется медленно, зато очень трудно убить или сломить.
trait-storm_bow = Грозовой лук
    .about = Залпов вдвое меньше, но они почти вдвое сильнее.
trait-ghost = Призрак
    .about = Укроется где угодно и обманет любого, но стреляет слабо.
trait-beloved = Любовь войска
    .about = Воины держатся дольше и строятся быстрее.
trait-butcher = Мясник
    .about = Бьёт на 40% сильнее, но теряет больше воинов.
trait-drillmaster = Муштра
    .about = Строй смыкается вдвое быстрее.
trait-strider = Скороход
    .about = Идёт на треть быстрее.
trait-bowmaster = Мастер лука
    .about = Стрелы корпуса бьют на 70% сильнее.
trait-old_wolf = Старый волк
    .about = Медленнее, зато теряет меньше воинов и сильнее бьёт из засады.

council-great_hunt = Большая охота
    .about = Степь полна дичи. Кольцо всадников могло бы сжиматься несколько дней — и научиться так же окружать людей.
    .first = Начать облаву
    .second = Бить дичь по пути
council-clan_gifts = Род у своих костров
    .about = Юноши смотрят на ваших коней. Старейшины — на ваши седельные сумы.
    .first = Одарить
    .second = Остаться на пир
council-clan_marriage = Калым
    .about = Вождь отправит с вами сыновей за лучших запасных коней. Или просто поторгует.
    .first = Отдать коней
    .second = Торговать
council-eat_horses = Пустые котлы
    .about = Варить больше нечего. Воины поглядывают на запасных коней.
    .first = Забить коней
    .second = Отослать слабейших
council-granary = Сельский амбар
    .about = Он полон, а у хозяев есть родня во вражеском войске.
    .first = Забрать
    .second = Заплатить
council-forage_wide = Фуражиры
    .about = Если послать их подальше, они найдут зерно, но вернутся не все.
    .first = Послать далеко
    .second = Урезать паёк вдвое
council-bad_water = Горькие колодцы
    .about = Колодцы впереди солоноваты. До пресной воды неделя в сторону.
    .first = В обход
    .second = Пить
council-night_march = Зной
    .about = Днём всё замирает. Войска, идущего ночью, никто не ждёт.
    .first = Идти ночью
    .second = Лежать в тени
council-blizzard = Белая стена
    .about = Буран продлится несколько дней. Никто не ждёт, что вы выйдете из него.
    .first = Ставить шатры
    .second = Идти в буран
council-furs = Обморожение
    .about = У торговца есть овчины, и он знает, чего они стоят этой ночью.
    .first = Купить все
    .second = Обойтись
council-foals = Пора жеребят
    .about = Кобылы вот-вот ожеребятся. Если встать, враг соберёт ополчение.
    .first = Ждать жеребят
    .second = Идти дальше
council-flood = Грязь по оси
    .about = Катапульты увязли в распутице.
    .first = Бросить одну
    .second = Откопать
council-harvest = Хлеб на корню
    .about = Им можно кормиться, а можно лишить его врага.
    .first = Сжать
    .second = Сжечь
council-fair = Конская ярмарка
    .about = Здесь все коневоды побережья: покупают и продают.
    .first = Купить
    .second = Продать
council-shares = Делёж добычи
    .about = Повозки стонут от груза, а воинам ничего не досталось.
    .first = Раздать
    .second = Сберечь для хана
council-sellswords = Копья внаём
    .about = Отряд без господина спрашивает, кто платит больше.
    .first = Нанять
    .second = Отпустить к врагу
council-spy = Человек из их стана
    .about = Он продаст вам их путь или отнесёт ваше серебро их военачальникам.
    .first = Узнать путь
    .second = Подкупить их
council-arrears = Нет серебра
    .about = Иные пришли за добычей и говорят об этом вслух.
    .first = Продать коней
    .second = Пусть уходят
council-tomb = Царский курган
    .about = Под ним золото, а шаман говорит, что и кое-что ещё.
    .first = Копать
    .second = Оставить дары
council-blame = Кто побежал первым
    .about = Войску нужен виноватый.
    .first = Наказать беглеца
    .second = Взять вину на себя
council-stragglers = Отставшие
    .about = Воины всё ещё подходят по двое и по трое. Враг тоже подходит.
    .first = Подождать
    .second = Идти дальше
council-false_fires = Пыль позади
    .about = По пять костров на воина — и их ополчение призадумается. А можно сделать петлю.
    .first = Зажечь костры
    .second = Сделать петлю
council-envoy = Посол
    .about = Союзники врага спрашивают, с ними ли у вас ссора.
    .first = Назвать братьями
    .second = Обрить и отослать
council-feast = Две победы
    .about = Воины хотят пира. Командиры хотят неделю учений.
    .first = Пир
    .second = Учения
council-pride = Вызов
    .about = Вражеский богатырь разъезжает перед строем и вызывает одного из ваших командиров.
    .first = Принять
    .second = Застрелить
council-healer = Чужеземная знахарка
    .about = За плату она сегодня же залечит рану командира. Время сделает то же самое.
    .first = Заплатить
    .second = Ждать
council-burial = Пустое седло
    .about = Воины, потерявшие командира, хотят насыпать курган. Остальные хотят знать, кому теперь почёт.
    .first = Насыпать курган
    .second = Назвать любимца
council-lame = Хромые кони
    .about = Хромает каждый пятый.
    .first = Оставить всадников
    .second = Встать и подковать
council-wild_herd = Дикие кони
    .about = По оврагу бежит табун. Его можно взять сегодня, но с риском.
    .first = Налететь
    .second = Строить загон
council-engineer = Пленный плотник
    .about = Он построит катапульту, если купить лес. Его артель предпочла бы уйти домой.
    .first = Построить
    .second = Отпустить артель
council-oxen = Волы при катапультах
    .about = Только они во всём войске ещё не отощали.
    .first = Съесть
    .second = Охранять
council-raw = Новички
    .about = Большая часть войска ни разу не видела ложного бегства.
    .first = Обучить
    .second = Пусть научит набег
council-homesick = Старые бойцы
    .about = Иные в седле с первого дня и говорят о доме.
    .first = Послать с вестями
    .second = Удвоить их долю
council-tongues = Шесть языков
    .about = Ополченцы не понимают ни флагов, ни друг друга.
    .first = Смешать по десяткам
    .second = Прогнать худших
council-rivalry = Два солнца на одном небе
    .about = { $name } говорит, что победы добыты не вами, а значит, и приказывать не вам. Половина стана согласна.
    .first = { $name } ведёт авангард
    .second = Полководец один
council-overreach = Авангард в беде
    .about = В погоне за славой { $name } уходит на день вперёд и попадает в кольцо на голом холме.
    .first = Скакать всю ночь
    .second = Бросить их
council-summons = Гонец от хана
    .about = Хан прослышал о нашей добыче. Он требует свою долю сейчас, и пусть её привезёт { $name }.
    .first = Исполнить волю хана
    .second = Гонца не было
council-khans_gift = Хан доволен
    .about = { $name } едет обратно со всадниками из личной стражи хана. Половина отстала на недели.
    .first = Дождаться всех
    .second = Взять их коней и идти
council-outlawed = Хана не обманешь
    .about = Все наши всадники вне закона, если только { $name } не вернётся, чтобы умереть за эту ложь.
    .first = { $name } едет на казнь
    .second = Теперь мы сами себе народ
council-plague = Мор
    .about = Он пришёл из захваченного стана, и каждый пятый не стоит на ногах. { $name } не хочет бросать больных.
    .first = Остаёмся все
    .second = С ними остаётся { $name }
council-forsaken = Те, кого мы оставили
    .about = { $name } ведёт за нами спасённых больных. Они выжили и не простили нас.
    .first = Просить прощения
    .second = Идти дальше
council-hostage = Князь предлагает мир
    .about = Он оставит своих воинов дома, если { $name } останется при его дворе в залог.
    .first = Заключить мир
    .second = Ограбить послов
council-broken_peace = Князь солгал
    .about = Он выступил против нас, а { $name } сидит в цепях в его стане.
    .first = Напасть на стан ночью
    .second = Поклясться мстить и идти
council-guide = Путь, где не ходило войско
    .about = Пастух знает тропу, что выводит в тыл врагу. { $name } верит ему.
    .first = Идти за ним
    .second = Идти долгой дорогой
council-false_guide = Пастух исчез
    .about = Он бросил нас в долине, а на выходе стоит враг. { $name } вызывается держать его, пока остальные уходят по склонам.
    .first = Принять
    .second = Пробиваться вместе
council-levies = Их больше, чем нас
    .about = Побеждённых, что идут с нами, больше, чем наших всадников. Они просят оружия для родичей, и пусть их ведёт { $name }.
    .first = Вооружить
    .second = Отослать ненадёжных
council-crowned = Соломенный венец
    .about = Ополченцы провозгласили, что отныне ими правит { $name }, и хотят осесть здесь.
    .first = Отпустить за дань
    .second = Объявить изменой

online = По сети
    .about = В поход идут до четырёх игроков, ещё восемь могут смотреть. В одной сети один создаёт комнату, а остальные вставляют ссылку. В разных сетях нужен доступный всем сервер.
online-host = Создать комнату
online-join = Войти / сервер
    .question = Вставьте приглашение или адрес сервера
online-not-a-link = Это не приглашение и не адрес сервера.
online-connecting = Подключение…
online-you = вы
online-is-host = хозяин
online-dropped = нет связи
online-name = Ваше имя
online-share = Добавить игрока за этим экраном
online-remove = Удалить
online-watchers = Зрителей: { $count }
online-waiting = Поход выбирает хозяин.
online-copy = Копировать ссылку
online-copied = Ссылка скопирована.
online-lock = Запереть комнату
online-unlock = Отпереть комнату
online-leave = Покинуть комнату
online-unreachable = Сервер недоступен. Если поход был начат, он сохранён. { $cause }
online-unreadable = Не удаётся прочитать поход этой комнаты: { $cause }
refused-version = В этой комнате другая версия Keshik.
refused-unknown = Этой комнаты больше нет, или ссылка неверна.
refused-full = В этой комнате или на её сервере нет мест.
refused-locked = Эта комната заперта.
refused-removed = Хозяин удалил вас из комнаты.
refused-replaced = Вы вошли в эту комнату из другого окна.
refused-flood = Сервер разорвал соединение: отправлено слишком много данных.
mode-versus = Друг против друга
    .about = Одна сторона скачет, а другая занимает место вражеского полководца. Обе расставляют войска втайне.
choose-side = Ваша сторона
    .riders = Всадники
    .general = Полководец
results-rematch = Реванш
