<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
  <context>
    <name>Patience</name>
    <message>
      <source>Line {line}, move {number} ({move}): {cause}</source>
      <translation>Строка {line}, ход {number} ({move}): {cause}</translation>
    </message>
    <message>
      <source>This is over the limit of {limit} moves.</source>
      <translation>Ходов слишком много: предел — {limit}.</translation>
    </message>
    <message>
      <source>This game is already won.</source>
      <translation>Эта игра уже выиграна.</translation>
    </message>
    <message>
      <source>A step needs at least one move.</source>
      <translation>В шаге должен быть хотя бы один ход.</translation>
    </message>
    <message>
      <source>This is over the limit of {limit} MiB.</source>
      <translation>Размер больше предела в {limit} МиБ.</translation>
    </message>
    <message>
      <source>This is a folder, not a file.</source>
      <translation>Это папка, а не файл.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>Такого файла нет.</translation>
    </message>
    <message>
      <source>The file cannot be read: {cause}.</source>
      <translation>Не удаётся прочитать файл: {cause}.</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>на диске нет места</translation>
    </message>
    <message>
      <source>the disk is read-only</source>
      <translation>диск доступен только для чтения</translation>
    </message>
    <message>
      <source>permission is denied</source>
      <translation>нет прав доступа</translation>
    </message>
    <message>
      <source>the folder does not exist</source>
      <translation>папка не существует</translation>
    </message>
    <message>
      <source>another copy of Patience is using the folder</source>
      <translation>папка занята другой копией Patience</translation>
    </message>
    <message>
      <source>Line {line}: {cause}</source>
      <translation>Строка {line}: {cause}</translation>
    </message>
    <message>
      <source>There are only four free cells.</source>
      <translation>Свободных ячеек всего четыре.</translation>
    </message>
    <message>
      <source>“{text}” is not a home. Write one like H-5 or S-0.</source>
      <translation>«{text}» — не дом. Дом записывается так: H-5 или S-0.</translation>
    </message>
    <message>
      <source>“{text}” is not a card.</source>
      <translation>«{text}» — не карта.</translation>
    </message>
    <message>
      <source>{card} appears twice.</source>
      <translation>Карта {card} встречается дважды.</translation>
    </message>
    <message>
      <source>There are no cards in this text.</source>
      <translation>В этом тексте нет карт.</translation>
    </message>
    <message numerus="yes">
      <source>The board lacks {n} card: {cards}.|The board lacks {n} cards: {cards}.</source>
      <translation>
        <numerusform>В раскладе не хватает {n} карты: {cards}.</numerusform>
        <numerusform>В раскладе не хватает {n} карт: {cards}.</numerusform>
        <numerusform>В раскладе не хватает {n} карт: {cards}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The board has {n} column, not eight; write an empty one as a colon.|The board has {n} columns, not eight; write an empty one as a colon.</source>
      <translation>
        <numerusform>В раскладе {n} столбец, а не восемь; пустой обозначается двоеточием.</numerusform>
        <numerusform>В раскладе {n} столбца, а не восемь; пустой обозначается двоеточием.</numerusform>
        <numerusform>В раскладе {n} столбцов, а не восемь; пустой обозначается двоеточием.</numerusform>
      </translation>
    </message>
    <message>
      <source>The eighth column is missing; write an empty one as a colon.</source>
      <translation>Нет восьмого столбца; пустой обозначается двоеточием.</translation>
    </message>
    <message>
      <source>The deal number is empty. Type one from 1 to {last}.</source>
      <translation>Номер раздачи не указан. Введите число от 1 до {last}.</translation>
    </message>
    <message>
      <source>“{text}” is not a deal number. Type one from 1 to {last}.</source>
      <translation>«{text}» — не номер раздачи. Введите число от 1 до {last}.</translation>
    </message>
    <message>
      <source>There is no deal {text}. Deals run from 1 to {last}.</source>
      <translation>Раздачи {text} нет. Номера идут от 1 до {last}.</translation>
    </message>
    <message>
      <source>“{text}” is not a move.</source>
      <translation>«{text}» — не ход.</translation>
    </message>
    <message>
      <source>There is no card there.</source>
      <translation>Там нет карты.</translation>
    </message>
    <message>
      <source>A card never leaves its home.</source>
      <translation>Из дома карты не возвращаются.</translation>
    </message>
    <message>
      <source>The card is already there.</source>
      <translation>Карта уже там.</translation>
    </message>
    <message>
      <source>Those cards are not a run: each must be one lower and of the other colour.</source>
      <translation>Это не последовательность: каждая карта должна быть на единицу младше и другого цвета.</translation>
    </message>
    <message>
      <source>A column takes only a card one rank lower and of the other colour.</source>
      <translation>В столбец кладут только карту на единицу младше и другого цвета.</translation>
    </message>
    <message numerus="yes">
      <source>This run has {n} card; there is room to move {room}.|This run has {n} cards; there is room to move {room}.</source>
      <translation>
        <numerusform>В последовательности {n} карта, а перенести можно только {room}.</numerusform>
        <numerusform>В последовательности {n} карты, а перенести можно только {room}.</numerusform>
        <numerusform>В последовательности {n} карт, а перенести можно только {room}.</numerusform>
      </translation>
    </message>
    <message>
      <source>Only one card at a time goes to a cell or a home.</source>
      <translation>В ячейку и в дом карты кладут по одной.</translation>
    </message>
    <message>
      <source>That cell is taken.</source>
      <translation>Эта ячейка занята.</translation>
    </message>
    <message>
      <source>No cell is free.</source>
      <translation>Свободных ячеек нет.</translation>
    </message>
    <message>
      <source>A home takes only the next card of its suit, ace first.</source>
      <translation>В дом идёт только следующая карта той же масти, начиная с туза.</translation>
    </message>
    <message>
      <source>That card has nowhere to go.</source>
      <translation>Этой карте некуда идти.</translation>
    </message>
    <message>
      <source>Select a card first: 1–8 for a column, Q W E R for a cell.</source>
      <translation>Сначала выберите карту: 1–8 — столбец, Q W E R — ячейка.</translation>
    </message>
    <message>
      <source>This is neither a FreeCell board nor a list of moves.</source>
      <translation>Это не расклад FreeCell и не список ходов.</translation>
    </message>
    <message>
      <source>There is no board “{name}”. The boards are: {known}.</source>
      <translation>Поля «{name}» нет. Есть такие: {known}.</translation>
    </message>
    <message>
      <source>This board has no hole “{name}”.</source>
      <translation>На этом поле нет лунки «{name}».</translation>
    </message>
    <message>
      <source>There is no peg there.</source>
      <translation>Там нет фишки.</translation>
    </message>
    <message>
      <source>A peg jumps in a line, over one peg, into the hole just beyond.</source>
      <translation>Фишка прыгает по прямой через одну соседнюю в лунку сразу за ней.</translation>
    </message>
    <message>
      <source>There is no peg to jump over.</source>
      <translation>Там нет фишки, через которую можно прыгнуть.</translation>
    </message>
    <message>
      <source>That hole is taken.</source>
      <translation>Эта лунка занята.</translation>
    </message>
    <message>
      <source>That peg cannot jump.</source>
      <translation>Этой фишке некуда прыгать.</translation>
    </message>
    <message>
      <source>No peg can jump there.</source>
      <translation>Туда не может прыгнуть ни одна фишка.</translation>
    </message>
    <message>
      <source>This is not a backup of Patience.</source>
      <translation>Это не резервная копия Patience.</translation>
    </message>
    <message>
      <source>The backup is damaged or cut short.</source>
      <translation>Резервная копия повреждена или обрезана.</translation>
    </message>
    <message>
      <source>This backup comes from a newer version of Patience.</source>
      <translation>Эта резервная копия создана более новой версией Patience.</translation>
    </message>
    <message>
      <source>{file} comes from a newer version of Patience and is left as it is; {other} is used instead.</source>
      <translation>Файл {file} создан более новой версией Patience и оставлен как есть; вместо него используется {other}.</translation>
    </message>
    <message>
      <source>{file} was damaged. All that could be read is recovered, and the file is kept as {kept}.</source>
      <translation>Файл {file} был повреждён. Всё, что читалось, восстановлено, а сам файл сохранён как {kept}.</translation>
    </message>
    <message>
      <source>Some results come from a newer version of Patience. They are kept, but not counted here.</source>
      <translation>Часть результатов записана более новой версией Patience. Они сохранены, но здесь не учитываются.</translation>
    </message>
    <message>
      <source>{file} cannot be read, so its games are not counted.</source>
      <translation>Файл {file} не читается, поэтому игры из него не учтены.</translation>
    </message>
    <message>
      <source>{file} is damaged. The games that can be read are counted.</source>
      <translation>Файл {file} повреждён. Учтены те игры, которые удалось прочитать.</translation>
    </message>
    <message numerus="yes">
      <source>{n} line of the history was damaged. The rest is recovered, and the file is kept as {kept}.|{n} lines of the history were damaged. The rest is recovered, and the file is kept as {kept}.</source>
      <translation>
        <numerusform>В истории повреждена {n} строка. Остальное восстановлено, а файл сохранён как {kept}.</numerusform>
        <numerusform>В истории повреждены {n} строки. Остальное восстановлено, а файл сохранён как {kept}.</numerusform>
        <numerusform>В истории повреждено {n} строк. Остальное восстановлено, а файл сохранён как {kept}.</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Игра</translation>
    </message>
    <message>
      <source>&amp;Moves</source>
      <translation>&amp;Ходы</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>&amp;Обучение</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Вид</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Справка</translation>
    </message>
    <message>
      <source>Random deal by difficulty</source>
      <translation>Случайная раздача по сложности</translation>
    </message>
    <message>
      <source>Select and move</source>
      <translation>Выбор и перемещение</translation>
    </message>
    <message>
      <source>Select a column, or move the selection there. Twice: send it to the best place</source>
      <translation>Выбрать столбец или перенести туда выбранное. Дважды — на лучшее место</translation>
    </message>
    <message>
      <source>Select a cell, or move the selection there</source>
      <translation>Выбрать ячейку или перенести туда выбранное</translation>
    </message>
    <message>
      <source>Move the selection among cells and columns</source>
      <translation>Переходить по ячейкам и столбцам</translation>
    </message>
    <message>
      <source>Choose the card at which the selection starts</source>
      <translation>Указать, с какой карты начинается выбор</translation>
    </message>
    <message>
      <source>Move the cursor</source>
      <translation>Двигать курсор</translation>
    </message>
    <message>
      <source>New random deal</source>
      <translation>Новая случайная раздача</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Лёгкая</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Средняя</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Трудная</translation>
    </message>
    <message>
      <source>Very hard</source>
      <translation>Очень трудная</translation>
    </message>
    <message>
      <source>Type a deal number</source>
      <translation>Ввести номер раздачи</translation>
    </message>
    <message>
      <source>Daily deal</source>
      <translation>Раздача дня</translation>
    </message>
    <message>
      <source>Next deal not yet won</source>
      <translation>Следующая невыигранная раздача</translation>
    </message>
    <message>
      <source>Restart this deal</source>
      <translation>Начать раздачу заново</translation>
    </message>
    <message>
      <source>Restart the board</source>
      <translation>Начать поле заново</translation>
    </message>
    <message>
      <source>Leave practice</source>
      <translation>Выйти из тренировки</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Продолжить</translation>
    </message>
    <message>
      <source>Open a board or moves…</source>
      <translation>Открыть расклад или ходы…</translation>
    </message>
    <message>
      <source>Paste a board or moves</source>
      <translation>Вставить расклад или ходы</translation>
    </message>
    <message>
      <source>Copy the position</source>
      <translation>Копировать позицию</translation>
    </message>
    <message>
      <source>Copy the moves</source>
      <translation>Копировать ходы</translation>
    </message>
    <message>
      <source>Statistics…</source>
      <translation>Статистика…</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>Настройки…</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Выход</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Отменить</translation>
    </message>
    <message>
      <source>Undo one jump</source>
      <translation>Отменить один прыжок</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Вернуть</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Автозавершение</translation>
    </message>
    <message>
      <source>Autoplay</source>
      <translation>Автоход</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>Столбец {number}</translation>
    </message>
    <message>
      <source>Cell {number}</source>
      <translation>Ячейка {number}</translation>
    </message>
    <message>
      <source>Put the card in a free cell</source>
      <translation>Положить карту в свободную ячейку</translation>
    </message>
    <message>
      <source>Put the card home</source>
      <translation>Положить карту в дом</translation>
    </message>
    <message>
      <source>Send the selection to the best place</source>
      <translation>Отправить выбранное на лучшее место</translation>
    </message>
    <message>
      <source>Previous pile</source>
      <translation>Предыдущая стопка</translation>
    </message>
    <message>
      <source>Next pile</source>
      <translation>Следующая стопка</translation>
    </message>
    <message>
      <source>One card more</source>
      <translation>На карту больше</translation>
    </message>
    <message>
      <source>One card fewer</source>
      <translation>На карту меньше</translation>
    </message>
    <message>
      <source>Drop the selection</source>
      <translation>Снять выбор</translation>
    </message>
    <message>
      <source>Cursor up</source>
      <translation>Курсор вверх</translation>
    </message>
    <message>
      <source>Cursor left</source>
      <translation>Курсор влево</translation>
    </message>
    <message>
      <source>Cursor down</source>
      <translation>Курсор вниз</translation>
    </message>
    <message>
      <source>Cursor right</source>
      <translation>Курсор вправо</translation>
    </message>
    <message>
      <source>Pick the peg up, or jump</source>
      <translation>Взять фишку или прыгнуть</translation>
    </message>
    <message>
      <source>Put the peg down</source>
      <translation>Поставить фишку обратно</translation>
    </message>
    <message>
      <source>Read the table aloud</source>
      <translation>Прочитать позицию вслух</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Шаг назад</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Шаг вперёд</translation>
    </message>
    <message>
      <source>Go to the start</source>
      <translation>В начало</translation>
    </message>
    <message>
      <source>Go to the end</source>
      <translation>В конец</translation>
    </message>
    <message>
      <source>Go to the losing move</source>
      <translation>К проигрышному ходу</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>Пуск или пауза</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>Играть отсюда</translation>
    </message>
    <message>
      <source>Stop the analysis, or close the review</source>
      <translation>Остановить анализ или закрыть разбор</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Подсказка</translation>
    </message>
    <message>
      <source>Back to the last winnable position</source>
      <translation>Назад к последней выигрышной позиции</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>Тренер</translation>
    </message>
    <message>
      <source>Review the last game</source>
      <translation>Разобрать последнюю игру</translation>
    </message>
    <message>
      <source>Show a solution</source>
      <translation>Показать решение</translation>
    </message>
    <message>
      <source>Daily calendar…</source>
      <translation>Календарь раздач дня…</translation>
    </message>
    <message>
      <source>The 32,000 deals…</source>
      <translation>Все 32 000 раздач…</translation>
    </message>
    <message>
      <source>Peg course…</source>
      <translation>Курс солитера…</translation>
    </message>
    <message>
      <source>FreeCell</source>
      <translation>FreeCell</translation>
    </message>
    <message>
      <source>Peg solitaire</source>
      <translation>Солитер</translation>
    </message>
    <message>
      <source>Practice game</source>
      <translation>Тренировочная игра</translation>
    </message>
    <message>
      <source>Show the clock</source>
      <translation>Показывать часы</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Во весь экран</translation>
    </message>
    <message>
      <source>Rules and help…</source>
      <translation>Правила и справка…</translation>
    </message>
    <message>
      <source>Keys…</source>
      <translation>Клавиши…</translation>
    </message>
    <message>
      <source>Open the menu</source>
      <translation>Открыть меню</translation>
    </message>
    <message>
      <source>About Patience</source>
      <translation>О программе Patience</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>Сдаться</translation>
    </message>
    <message>
      <source>Keep playing</source>
      <translation>Играть дальше</translation>
    </message>
    <message>
      <source>The goal is lost, but one peg is still possible.</source>
      <translation>В лунку-цель уже не попасть, но оставить одну фишку ещё можно.</translation>
    </message>
    <message>
      <source>Hint: every card can go home now.</source>
      <translation>Подсказка: все карты уже можно отправить в дом.</translation>
    </message>
    <message>
      <source>The goal is lost.</source>
      <translation>В лунку-цель уже не попасть.</translation>
    </message>
    <message>
      <source>The search gave up, so whether this can be won is unknown.</source>
      <translation>Поиск не успел: неизвестно, можно ли выиграть.</translation>
    </message>
    <message>
      <source>The goal is lost. The search gave up, so whether one peg is possible is unknown.</source>
      <translation>В лунку-цель уже не попасть. Поиск не успел: неизвестно, можно ли оставить одну фишку.</translation>
    </message>
    <message>
      <source>This is only the most promising move.</source>
      <translation>Это лишь самый многообещающий ход.</translation>
    </message>
    <message>
      <source>Hint: {what}. Press H again to see where.</source>
      <translation>Подсказка: {what}. Нажмите H ещё раз, чтобы узнать куда.</translation>
    </message>
    <message>
      <source>Hint: {move}. Press H again to play it.</source>
      <translation>Подсказка: {move}. Нажмите H ещё раз, чтобы сделать ход.</translation>
    </message>
    <message numerus="yes">
      <source>It could still be won {n} move back.|It could still be won {n} moves back.</source>
      <translation>
        <numerusform>Выиграть ещё можно было {n} ход назад.</numerusform>
        <numerusform>Выиграть ещё можно было {n} хода назад.</numerusform>
        <numerusform>Выиграть ещё можно было {n} ходов назад.</numerusform>
      </translation>
    </message>
    <message>
      <source>This game can still be won from here.</source>
      <translation>Из этой позиции ещё можно выиграть.</translation>
    </message>
    <message numerus="yes">
      <source>Went back {n} move.|Went back {n} moves.</source>
      <translation>
        <numerusform>Отменён {n} ход.</numerusform>
        <numerusform>Отменены {n} хода.</numerusform>
        <numerusform>Отменено {n} ходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>From here the game is proven winnable.</source>
      <translation>Отсюда точно можно выиграть.</translation>
    </message>
    <message>
      <source>The losing move: {move}.</source>
      <translation>Проигрышный ход: {move}.</translation>
    </message>
    <message>
      <source>It could not be won from the very start.</source>
      <translation>Выиграть нельзя было с самого начала.</translation>
    </message>
    <message>
      <source>The search found no earlier position that is proven winnable.</source>
      <translation>Поиск не нашёл более ранней позиции, из которой точно можно выиграть.</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>Тренировка</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>Время</translation>
    </message>
    <message>
      <source>Pegs</source>
      <translation>Солитер</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Думаю…</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Неизвестно</translation>
    </message>
    <message>
      <source>Coach: {verdict}.</source>
      <translation>Тренер: {verdict}.</translation>
    </message>
    <message>
      <source>keeps the win</source>
      <translation>сохраняет выигрыш</translation>
    </message>
    <message>
      <source>loses</source>
      <translation>проигрывает</translation>
    </message>
    <message>
      <source>unknown</source>
      <translation>неизвестно</translation>
    </message>
    <message>
      <source>{setting}: on.</source>
      <translation>{setting}: включено.</translation>
    </message>
    <message>
      <source>{setting}: off.</source>
      <translation>{setting}: выключено.</translation>
    </message>
    <message>
      <source>A game played with the coach counts as assisted.</source>
      <translation>Игра с тренером считается игрой с помощью.</translation>
    </message>
    <message>
      <source>There is no practice game. Open or paste a board to start one.</source>
      <translation>Тренировочной игры нет. Чтобы начать её, откройте или вставьте расклад.</translation>
    </message>
    <message>
      <source>There is no finished game to review yet.</source>
      <translation>Пока нет законченной игры для разбора.</translation>
    </message>
    <message>
      <source>Game # {number} counts as a loss.</source>
      <translation>Игра № {number} засчитана как поражение.</translation>
    </message>
    <message>
      <source>Finish is offered once no card covers a lower one.</source>
      <translation>Автозавершение доступно, когда ни одна карта не закрывает младшую.</translation>
    </message>
    <message>
      <source>Undone: {move}.</source>
      <translation>Отменено: {move}.</translation>
    </message>
    <message>
      <source>The game before the restart is back.</source>
      <translation>Возвращена игра, которая шла до перезапуска.</translation>
    </message>
    <message>
      <source>A win is final.</source>
      <translation>Победу отменить нельзя.</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>Отменять нечего.</translation>
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation>Возвращать нечего.</translation>
    </message>
    <message>
      <source>Practice: this game stays out of the statistics.</source>
      <translation>Тренировка: эта игра не идёт в статистику.</translation>
    </message>
    <message>
      <source>Your game is saved. The details are in {path}</source>
      <translation>Ваша игра сохранена. Подробности — в файле {path}</translation>
    </message>
    <message>
      <source>Something went wrong.</source>
      <translation>Что-то пошло не так.</translation>
    </message>
    <message>
      <source>Your games and statistics are in {path}</source>
      <translation>Ваши игры и статистика хранятся в папке {path}</translation>
    </message>
    <message>
      <source>FreeCell and peg solitaire, with hints that never lie.</source>
      <translation>FreeCell и солитер с подсказками, которые не обманывают.</translation>
    </message>
    <message>
      <source>Free under the MIT licence. Uses Qt {version} under the LGPL, version 3.</source>
      <translation>Свободная программа под лицензией MIT. Использует Qt {version} под лицензией LGPL версии 3.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Закрыть</translation>
    </message>
    <message numerus="yes">
      <source>Daily streak: {n} day|Daily streak: {n} days</source>
      <translation>
        <numerusform>Серия: {n} день</numerusform>
        <numerusform>Серия: {n} дня</numerusform>
        <numerusform>Серия: {n} дней</numerusform>
      </translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Предыдущий месяц</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Следующий месяц</translation>
    </message>
    <message>
      <source>Any past day can be played; only a win on the day itself extends the streak.</source>
      <translation>Сыграть можно за любой прошедший день, но серию продлевает только победа день в день.</translation>
    </message>
    <message>
      <source>Play this deal</source>
      <translation>Играть эту раздачу</translation>
    </message>
    <message>
      <source>not played</source>
      <translation>не сыграна</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>проиграна</translation>
    </message>
    <message>
      <source>won later</source>
      <translation>выиграна позже</translation>
    </message>
    <message>
      <source>won on the day</source>
      <translation>выиграна день в день</translation>
    </message>
    <message>
      <source>Game # {number}</source>
      <translation>Игра № {number}</translation>
    </message>
    <message>
      <source>Chart of winning times and win rate</source>
      <translation>График времени побед и процента побед</translation>
    </message>
    <message>
      <source>{day}: time {time}, win rate {rate}</source>
      <translation>{day}: время {time}, побед {rate}</translation>
    </message>
    <message>
      <source>Winning time</source>
      <translation>Время победы</translation>
    </message>
    <message>
      <source>Win rate</source>
      <translation>Процент побед</translation>
    </message>
    <message numerus="yes">
      <source>best: {grade}, {n} move|best: {grade}, {n} moves</source>
      <translation>
        <numerusform>рекорд: {grade}, {n} ход</numerusform>
        <numerusform>рекорд: {grade}, {n} хода</numerusform>
        <numerusform>рекорд: {grade}, {n} ходов</numerusform>
      </translation>
    </message>
    <message>
      <source>Play this figure</source>
      <translation>Играть эту фигуру</translation>
    </message>
    <message>
      <source>■ Won: {won}    × Lost: {lost}</source>
      <translation>■ Выиграно: {won}    × Проиграно: {lost}</translation>
    </message>
    <message>
      <source>won</source>
      <translation>выиграна</translation>
    </message>
    <message>
      <source>Cannot be won</source>
      <translation>Выиграть нельзя</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>Победа</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>Поражение</translation>
    </message>
    <message>
      <source>assisted</source>
      <translation>с помощью</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Дата</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>Раздача</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Итог</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>Ходы</translation>
    </message>
    <message>
      <source>Topics</source>
      <translation>Разделы</translation>
    </message>
    <message>
      <source>Export CSV…</source>
      <translation>Экспорт в CSV…</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Создать копию…</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Восстановить…</translation>
    </message>
    <message>
      <source>Reset the statistics of both games? A backup is kept, which you can restore.</source>
      <translation>Сбросить статистику обеих игр? Останется резервная копия, из которой её можно восстановить.</translation>
    </message>
    <message>
      <source>Reset…</source>
      <translation>Сбросить…</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Все файлы</translation>
    </message>
    <message>
      <source>{file} cannot be written: {cause}.</source>
      <translation>Не удаётся записать {file}: {cause}.</translation>
    </message>
    <message>
      <source>This file is part of your saved data. Choose another name.</source>
      <translation>Этот файл — часть ваших сохранённых данных. Выберите другое имя.</translation>
    </message>
    <message numerus="yes">
      <source>{n} game was added.|{n} games were added.</source>
      <translation>
        <numerusform>Добавлена {n} игра.</numerusform>
        <numerusform>Добавлены {n} игры.</numerusform>
        <numerusform>Добавлено {n} игр.</numerusform>
      </translation>
    </message>
    <message>
      <source>Nothing new was in it.</source>
      <translation>Ничего нового в копии нет.</translation>
    </message>
    <message numerus="yes">
      <source>{n} entry could not be read.|{n} entries could not be read.</source>
      <translation>
        <numerusform>Не удалось прочитать {n} запись.</numerusform>
        <numerusform>Не удалось прочитать {n} записи.</numerusform>
        <numerusform>Не удалось прочитать {n} записей.</numerusform>
      </translation>
    </message>
    <message>
      <source>The statistics are reset. The backup is {path}</source>
      <translation>Статистика сброшена. Резервная копия: {path}</translation>
    </message>
    <message numerus="yes">
      <source>{n} game is saved to {file}.|{n} games are saved to {file}.</source>
      <translation>
        <numerusform>В файл {file} записана {n} игра.</numerusform>
        <numerusform>В файл {file} записаны {n} игры.</numerusform>
        <numerusform>В файл {file} записано {n} игр.</numerusform>
      </translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Разбор</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Язык</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>Тема</translation>
    </message>
    <message>
      <source>Table colour</source>
      <translation>Цвет стола</translation>
    </message>
    <message>
      <source>Animation</source>
      <translation>Анимация</translation>
    </message>
    <message>
      <source>As in the system</source>
      <translation>Как в системе</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Светлая</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Тёмная</translation>
    </message>
    <message>
      <source>Green</source>
      <translation>Зелёный</translation>
    </message>
    <message>
      <source>Blue</source>
      <translation>Синий</translation>
    </message>
    <message>
      <source>Teal</source>
      <translation>Бирюзовый</translation>
    </message>
    <message>
      <source>Wine</source>
      <translation>Бордовый</translation>
    </message>
    <message>
      <source>Plum</source>
      <translation>Сливовый</translation>
    </message>
    <message>
      <source>Slate</source>
      <translation>Графитовый</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Медленная</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Обычная</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Быстрая</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Выключена</translation>
    </message>
    <message>
      <source>Four-colour deck</source>
      <translation>Четырёхцветная колода</translation>
    </message>
    <message>
      <source>A, J, Q, K on Russian cards too</source>
      <translation>A, J, Q, K вместо Т, В, Д, К</translation>
    </message>
    <message>
      <source>Left-handed layout</source>
      <translation>Стол для левши</translation>
    </message>
    <message>
      <source>Autoplay: send safe cards home</source>
      <translation>Автоход: убирать ненужные карты в дом</translation>
    </message>
    <message>
      <source>Mark the next card for each home</source>
      <translation>Отмечать следующую карту для дома</translation>
    </message>
    <message>
      <source>Ask before counting a loss</source>
      <translation>Спрашивать, прежде чем сдаться</translation>
    </message>
    <message>
      <source>Coach (games count as assisted)</source>
      <translation>Тренер (игра считается с помощью)</translation>
    </message>
    <message>
      <source>Pause after 10 seconds out of focus</source>
      <translation>Пауза через 10 секунд вне окна</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Вид</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Игра</translation>
    </message>
    <message>
      <source>Course</source>
      <translation>Курс</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Закончено</translation>
    </message>
    <message>
      <source>Fewest pegs</source>
      <translation>Меньше всего фишек</translation>
    </message>
    <message>
      <source>Fewest moves</source>
      <translation>Меньше всего ходов</translation>
    </message>
    <message>
      <source>Shortest known</source>
      <translation>Кратчайшее решение</translation>
    </message>
    <message>
      <source>Best time</source>
      <translation>Лучшее время</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Сыграно</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Побед</translation>
    </message>
    <message>
      <source>Streak</source>
      <translation>Серия</translation>
    </message>
    <message>
      <source>Best streak</source>
      <translation>Лучшая серия</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Эксперт</translation>
    </message>
    <message>
      <source>Pro</source>
      <translation>Профи</translation>
    </message>
    <message>
      <source>Five or more</source>
      <translation>Пять и больше</translation>
    </message>
    <message>
      <source>Finish a game, and your times, records and progress will appear here.</source>
      <translation>Закончите игру — и здесь появятся ваше время, рекорды и успехи.</translation>
    </message>
    <message>
      <source>Nothing here yet</source>
      <translation>Здесь пока пусто</translation>
    </message>
    <message>
      <source>Recent</source>
      <translation>Недавние</translation>
    </message>
    <message>
      <source>Best times</source>
      <translation>Лучшее время</translation>
    </message>
    <message>
      <source>Never won</source>
      <translation>Без победы</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Сыграть снова</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>Вернуться</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Заново</translation>
    </message>
    <message>
      <source>Game #</source>
      <translation>Игра №</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>Сложность</translation>
    </message>
    <message>
      <source>Cards that can move at once (to an empty column)</source>
      <translation>Суперход: сколько карт переносится за раз (в пустой столбец)</translation>
    </message>
    <message>
      <source>#</source>
      <translation>№</translation>
    </message>
    <message>
      <source>This is today's daily deal.</source>
      <translation>Это сегодняшняя раздача дня.</translation>
    </message>
    <message>
      <source>Rating deals needs the compiled search, which is not installed.</source>
      <translation>Для оценки раздач нужен скомпилированный поиск, а он не установлен.</translation>
    </message>
    <message>
      <source>You have won every classic deal that can be won.</source>
      <translation>Вы выиграли все классические раздачи, которые можно выиграть.</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>туз</translation>
    </message>
    <message>
      <source>two</source>
      <translation>двойка</translation>
    </message>
    <message>
      <source>three</source>
      <translation>тройка</translation>
    </message>
    <message>
      <source>four</source>
      <translation>четвёрка</translation>
    </message>
    <message>
      <source>five</source>
      <translation>пятёрка</translation>
    </message>
    <message>
      <source>six</source>
      <translation>шестёрка</translation>
    </message>
    <message>
      <source>seven</source>
      <translation>семёрка</translation>
    </message>
    <message>
      <source>eight</source>
      <translation>восьмёрка</translation>
    </message>
    <message>
      <source>nine</source>
      <translation>девятка</translation>
    </message>
    <message>
      <source>ten</source>
      <translation>десятка</translation>
    </message>
    <message>
      <source>jack</source>
      <translation>валет</translation>
    </message>
    <message>
      <source>queen</source>
      <translation>дама</translation>
    </message>
    <message>
      <source>king</source>
      <translation>король</translation>
    </message>
    <message>
      <source>clubs</source>
      <translation>треф</translation>
    </message>
    <message>
      <source>diamonds</source>
      <translation>бубен</translation>
    </message>
    <message>
      <source>hearts</source>
      <translation>червей</translation>
    </message>
    <message>
      <source>spades</source>
      <translation>пик</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} {suit}</translation>
    </message>
    <message numerus="yes">
      <source>{card} with {n} more card|{card} with {n} more cards</source>
      <translation>
        <numerusform>{card} и ещё {n} карта</numerusform>
        <numerusform>{card} и ещё {n} карты</numerusform>
        <numerusform>{card} и ещё {n} карт</numerusform>
      </translation>
    </message>
    <message>
      <source>FreeCell, game # {number}</source>
      <translation>FreeCell, игра № {number}</translation>
    </message>
    <message>
      <source>Click or drag a card, or type two column numbers. H gives a hint, ? shows the keys.</source>
      <translation>Щёлкните или перетащите карту либо наберите номера двух столбцов. H — подсказка, ? — клавиши.</translation>
    </message>
    <message>
      <source>Deal 11982 cannot be won: it is the only such deal of the 32,000.</source>
      <translation>Раздачу 11982 выиграть нельзя: из 32 000 она такая одна.</translation>
    </message>
    <message>
      <source>{card}, card {place} of {count}.</source>
      <translation>{card}, карта {place} из {count}.</translation>
    </message>
    <message>
      <source>home</source>
      <translation>в дом</translation>
    </message>
    <message>
      <source>to cell {number}</source>
      <translation>в ячейку {number}</translation>
    </message>
    <message>
      <source>to column {number}</source>
      <translation>в столбец {number}</translation>
    </message>
    <message>
      <source>{cards} {where}</source>
      <translation>{cards} — {where}</translation>
    </message>
    <message numerus="yes">
      <source>{n} more card went home.|{n} more cards went home.</source>
      <translation>
        <numerusform>В дом ушла ещё {n} карта.</numerusform>
        <numerusform>В дом ушли ещё {n} карты.</numerusform>
        <numerusform>В дом ушло ещё {n} карт.</numerusform>
      </translation>
    </message>
    <message>
      <source>Autoplay: {cards}.</source>
      <translation>Автоход: {cards}.</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>пусто</translation>
    </message>
    <message>
      <source>Home of {suit}</source>
      <translation>Дом {suit}</translation>
    </message>
    <message>
      <source>This game can no longer be won.</source>
      <translation>Эту игру уже не выиграть.</translation>
    </message>
    <message>
      <source>Can be won</source>
      <translation>Можно выиграть</translation>
    </message>
    <message>
      <source>You won!</source>
      <translation>Победа!</translation>
    </message>
    <message>
      <source>Selection dropped.</source>
      <translation>Выбор снят.</translation>
    </message>
    <message>
      <source>Nothing is being saved: {cause}. You can play on; saving resumes when it can.</source>
      <translation>Ничего не сохраняется: {cause}. Можно играть дальше; сохранение возобновится само.</translation>
    </message>
    <message>
      <source>Saving works again, and nothing was lost.</source>
      <translation>Сохранение снова работает, ничего не потеряно.</translation>
    </message>
    <message>
      <source>No move is left.</source>
      <translation>Ходов больше нет.</translation>
    </message>
    <message>
      <source>Every card can go home now.</source>
      <translation>Все карты уже можно отправить в дом.</translation>
    </message>
    <message>
      <source>New best time</source>
      <translation>Новое лучшее время</translation>
    </message>
    <message>
      <source>New best streak</source>
      <translation>Новая лучшая серия</translation>
    </message>
    <message>
      <source>Fewest pegs so far</source>
      <translation>Рекорд по числу фишек</translation>
    </message>
    <message>
      <source>Fewest moves so far</source>
      <translation>Рекорд по числу ходов</translation>
    </message>
    <message>
      <source>New deal</source>
      <translation>Новая раздача</translation>
    </message>
    <message>
      <source>Assisted: this game earns no time and no badge.</source>
      <translation>Игра с помощью: время и звание не засчитываются.</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Пауза</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>Часы остановлены.</translation>
    </message>
    <message>
      <source>It will count as a loss and end your streak.</source>
      <translation>Это засчитается как поражение и прервёт вашу серию.</translation>
    </message>
    <message>
      <source>Give up this game?</source>
      <translation>Сдать эту игру?</translation>
    </message>
    <message>
      <source>Do not ask again</source>
      <translation>Больше не спрашивать</translation>
    </message>
    <message>
      <source>Pegs left</source>
      <translation>Осталось фишек</translation>
    </message>
    <message>
      <source>Shortest known solution</source>
      <translation>Кратчайшее известное решение</translation>
    </message>
    <message>
      <source>shortest {count}</source>
      <translation>минимум {count}</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Идеально</translation>
    </message>
    <message>
      <source>Genius</source>
      <translation>Гениально</translation>
    </message>
    <message>
      <source>Excellent</source>
      <translation>Отлично</translation>
    </message>
    <message>
      <source>Very good</source>
      <translation>Очень хорошо</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>Хорошо</translation>
    </message>
    <message numerus="yes">
      <source>{n} peg left|{n} pegs left</source>
      <translation>
        <numerusform>осталась {n} фишка</numerusform>
        <numerusform>остались {n} фишки</numerusform>
        <numerusform>осталось {n} фишек</numerusform>
      </translation>
    </message>
    <message>
      <source>Jump a peg over its neighbour into an empty hole. Leave just one, in the double ring.</source>
      <translation>Прыгайте фишкой через соседнюю в пустую лунку. Оставьте одну — в двойном кольце.</translation>
    </message>
    <message>
      <source>{hole}, goal hole</source>
      <translation>{hole}, лунка-цель</translation>
    </message>
    <message>
      <source>peg</source>
      <translation>фишка</translation>
    </message>
    <message>
      <source>Holding {hole}. It can jump to {holes}.</source>
      <translation>Взята фишка {hole}. Можно прыгнуть на {holes}.</translation>
    </message>
    <message>
      <source>Several pegs can jump there: {holes}.</source>
      <translation>Туда могут прыгнуть несколько фишек: {holes}.</translation>
    </message>
    <message>
      <source>the peg at {hole}</source>
      <translation>фишка на {hole}</translation>
    </message>
    <message>
      <source>from {source} over {over} to {target}</source>
      <translation>с {source} через {over} на {target}</translation>
    </message>
    <message>
      <source>No line ends with one peg from here, so undo.</source>
      <translation>Отсюда одну фишку уже не оставить — отмените ход.</translation>
    </message>
    <message>
      <source>Goal in reach</source>
      <translation>Цель достижима</translation>
    </message>
    <message>
      <source>Goal lost</source>
      <translation>Цель упущена</translation>
    </message>
    <message>
      <source>No jump is left</source>
      <translation>Прыжков больше нет</translation>
    </message>
    <message>
      <source>One peg, in the goal</source>
      <translation>Одна фишка, в лунке-цели</translation>
    </message>
    <message>
      <source>One peg, but not in the goal</source>
      <translation>Одна фишка, но не в лунке-цели</translation>
    </message>
    <message>
      <source>Peg put down.</source>
      <translation>Фишка поставлена обратно.</translation>
    </message>
    <message>
      <source>The record of this game is damaged; this is what can be read.</source>
      <translation>Запись этой игры повреждена; показано то, что удалось прочитать.</translation>
    </message>
    <message>
      <source>Review: {title}</source>
      <translation>Разбор: {title}</translation>
    </message>
    <message>
      <source>There is no solution from this position.</source>
      <translation>Из этой позиции решения нет.</translation>
    </message>
    <message numerus="yes">
      <source>A solution in {n} move.|A solution in {n} moves.</source>
      <translation>
        <numerusform>Решение в {n} ход.</numerusform>
        <numerusform>Решение в {n} хода.</numerusform>
        <numerusform>Решение в {n} ходов.</numerusform>
      </translation>
    </message>
    <message>
      <source>The analysis was stopped.</source>
      <translation>Анализ остановлен.</translation>
    </message>
    <message>
      <source>The start.</source>
      <translation>Начало.</translation>
    </message>
    <message>
      <source>The game could still be won here: {move}.</source>
      <translation>Здесь ещё можно было выиграть: {move}.</translation>
    </message>
    <message>
      <source>Move {number} lost the game: {fatal}. This would have kept it: {saving}.</source>
      <translation>Ход {number} привёл к проигрышу: {fatal}. Спасал ход: {saving}.</translation>
    </message>
    <message>
      <source>No move lost this game.</source>
      <translation>В этой игре не было проигрышного хода.</translation>
    </message>
    <message>
      <source>Solution</source>
      <translation>Решение</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>Шкала ходов</translation>
    </message>
    <message>
      <source>Analysing: {percent}%</source>
      <translation>Анализ: {percent}%</translation>
    </message>
    <message>
      <source>The position is copied.</source>
      <translation>Позиция скопирована.</translation>
    </message>
    <message>
      <source>The moves are copied.</source>
      <translation>Ходы скопированы.</translation>
    </message>
    <message>
      <source>There are no moves to copy yet.</source>
      <translation>Пока нет ходов, которые можно скопировать.</translation>
    </message>
  </context>
</TS>
