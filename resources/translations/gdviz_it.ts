<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>gdviz</name>
    <message>
        <source>GD on a function</source>
        <translation>GD su una funzione</translation>
    </message>
    <message>
        <source>Each step moves against the gradient, so the path crosses every level at a right angle. The steps shorten as the slope flattens, although η stays the same. Drag the start, or type a function of your own.</source>
        <translation>Ogni passo va in direzione opposta al gradiente, quindi il percorso taglia ogni curva di livello ad angolo retto. I passi si accorciano dove la pendenza cala, anche se η non cambia. Trascina la partenza, o scrivi una funzione tua.</translation>
    </message>
    <message>
        <source>η too low, too high and right</source>
        <translation>η troppo basso, troppo alto e giusto</translation>
    </message>
    <message>
        <source>GD against SGD</source>
        <translation>GD contro SGD</translation>
    </message>
    <message>
        <source>GD reads all 120 examples for each step and glides to the optimum. SGD reads one, so a step costs 120 times less, but it never settles. Lower η and watch its jitter shrink.</source>
        <translation>GD legge tutti i 120 esempi a ogni passo e scivola fino all’ottimo. SGD ne legge uno, quindi un passo costa 120 volte meno, ma non si ferma mai. Abbassa η e guarda le oscillazioni ridursi.</translation>
    </message>
    <message>
        <source>SGD on average</source>
        <translation>SGD in media</translation>
    </message>
    <message>
        <source>Each faint line is SGD under another seed. No single one follows GD, but their mean does, because one example&apos;s gradient is right on average. Their mean risk is still higher than GD&apos;s: noise always costs something.</source>
        <translation>Ogni linea tenue è SGD con un altro seme. Nessuna segue GD, ma la loro media sì, perché il gradiente di un solo esempio è giusto in media. Il loro rischio medio resta però sopra quello di GD: il rumore ha sempre un prezzo.</translation>
    </message>
    <message>
        <source>The LMS step</source>
        <translation>Il passo LMS</translation>
    </message>
    <message>
        <source>With the squared loss, SGD moves the weights along the example&apos;s x, by 2η times its error. A large error therefore makes a long step. Pause, press → for one step at a time, and check the arithmetic by hand.</source>
        <translation>Con il costo quadratico, SGD sposta i pesi lungo la x dell’esempio, di 2η volte il suo errore. Un errore grande dà quindi un passo lungo. Metti in pausa, premi → per un passo alla volta e rifai i conti a mano.</translation>
    </message>
    <message>
        <source>The LAD step and an outlier</source>
        <translation>Il passo LAD e un valore anomalo</translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation>La dimensione del lotto</translation>
    </message>
    <message>
        <source>A batch averages its examples&apos; gradients, so their noise partly cancels. Going from 1 to 4 to 32 examples, the path hugs GD&apos;s ever more closely, and each step costs more. Raise |B| to 120 and mini-batch becomes GD.</source>
        <translation>Un lotto fa la media dei gradienti dei suoi esempi, così il loro rumore in parte si compensa. Passando da 1 a 4 a 32 esempi, il percorso segue sempre più da vicino quello di GD, e ogni passo costa di più. Porta |B| a 120 e il mini-batch diventa GD.</translation>
    </message>
    <message>
        <source>The fair race</source>
        <translation>La gara alla pari</translation>
    </message>
    <message>
        <source>Here the clock counts examples read, not steps. GD must read all 10,000 before it can move at all, and by then SGD and mini-batch are already at the optimum. Even a rate chosen for GD, a hundred times theirs, does not let it catch up in three passes.</source>
        <translation>Qui l’orologio conta gli esempi letti, non i passi. GD deve leggerli tutti e 10 000 prima di muoversi, e a quel punto SGD e mini-batch sono già all’ottimo. Nemmeno un tasso scelto per GD, cento volte il loro, gli basta per raggiungerli in tre passate.</translation>
    </message>
    <message>
        <source>Feature scaling</source>
        <translation>La scala delle variabili</translation>
    </message>
    <message>
        <source>Areas are about forty times larger than room counts, so the valley is long and thin. GD must keep η tiny not to diverge, and then hardly moves along the valley. Tick Standardize features and press Suggest: it converges in fewer steps than these.</source>
        <translation>Le superfici (area) sono circa quaranta volte più grandi del numero di stanze (rooms), quindi la valle è lunga e stretta. Per non divergere GD deve tenere η minuscolo, e così quasi non avanza lungo la valle. Spunta Standardizza le variabili e premi Suggerisci: converge in meno passi di questi.</translation>
    </message>
    <message>
        <source>A decaying rate</source>
        <translation>Un tasso che decresce</translation>
    </message>
    <message>
        <source>At a constant rate SGD jitters for ever. When η shrinks as the steps go by, the jitter shrinks with it and the run closes in on the optimum. Set τ to 1: the rate then dies before the run arrives.</source>
        <translation>A tasso costante SGD oscilla per sempre. Se η cala passo dopo passo, calano anche le oscillazioni e la discesa si stringe sull’ottimo. Poni τ a 1: il tasso si spegne prima dell’arrivo.</translation>
    </message>
    <message>
        <source>The cost of each method</source>
        <translation>Quanto costa ogni metodo</translation>
    </message>
    <message>
        <source>A step of GD reads every training example, a step of SGD only one, and K-NN reads them all again for each prediction. Yet all the methods predict about equally well here. Press Compare methods for their measured times, and for how these grow with m and d.</source>
        <translation>Un passo di GD legge tutti gli esempi di training, un passo di SGD uno solo, e K-NN li rilegge tutti per ogni predizione. Eppure qui tutti i metodi predicono più o meno ugualmente bene. Premi Confronta i metodi per i tempi misurati, e per come crescono con m e d.</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Tasti e mouse</translation>
    </message>
    <message>
        <source>&amp;About gdviz</source>
        <translation>&amp;Informazioni su gdviz</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>&amp;Copia l’immagine</translation>
    </message>
    <message>
        <source>Copy one &amp;plot</source>
        <translation>Copia un solo &amp;grafico</translation>
    </message>
    <message>
        <source>Put &amp;moved points back</source>
        <translation>Rimetti a &amp;posto i punti spostati</translation>
    </message>
    <message>
        <source>Remove all &amp;kept runs</source>
        <translation>&amp;Togli tutte le discese tenute</translation>
    </message>
    <message>
        <source>&amp;Type your own</source>
        <translation>&amp;Scrivine una tua</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Apri &amp;recenti</translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation>Dati di ese&amp;mpio</translation>
    </message>
    <message>
        <source>&amp;Function</source>
        <translation>&amp;Funzione</translation>
    </message>
    <message>
        <source>&amp;Save experiment</source>
        <translation>&amp;Salva l’esperimento</translation>
    </message>
    <message>
        <source>Save experiment &amp;as…</source>
        <translation>Salva l’esperimento con &amp;nome…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Esporta…</translation>
    </message>
    <message>
        <source>Export &amp;with a preview…</source>
        <translation>Esporta con ante&amp;prima…</translation>
    </message>
    <message>
        <source>Export one p&amp;lot</source>
        <translation>Esporta un solo &amp;grafico</translation>
    </message>
    <message>
        <source>Export si&amp;ze</source>
        <translation>Dimensioni dell’esporta&amp;zione</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Es&amp;ci</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Ancora nessun file</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lezioni</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>Lezione &amp;successiva</translation>
    </message>
    <message>
        <source>&amp;Previous lesson</source>
        <translation>Lezione &amp;precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Successiva</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Discesa</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Cambia</translation>
    </message>
    <message>
        <source>Finding a rate for each rule</source>
        <translation>Cerco un tasso per ogni regola</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>A&amp;vvia o metti in pausa</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Un passo &amp;avanti</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Un passo &amp;indietro</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>Salta avanti</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>Salta indietro</translation>
    </message>
    <message>
        <source>Go to the s&amp;tart</source>
        <translation>Vai all’ini&amp;zio</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>Vai alla &amp;fine</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Più veloce</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Più lento</translation>
    </message>
    <message>
        <source>&amp;Suggest η, T and |B|</source>
        <translation>&amp;Suggerisci η, T e |B|</translation>
    </message>
    <message>
        <source>&amp;Keep the first method&apos;s run</source>
        <translation>&amp;Tieni la discesa del primo metodo</translation>
    </message>
    <message>
        <source>Race all &amp;rules</source>
        <translation>Metti in gara tutte le &amp;regole</translation>
    </message>
    <message>
        <source>Raise η</source>
        <translation>Alza η</translation>
    </message>
    <message>
        <source>Lower η</source>
        <translation>Abbassa η</translation>
    </message>
    <message>
        <source>More steps</source>
        <translation>Più passi</translation>
    </message>
    <message>
        <source>Fewer steps</source>
        <translation>Meno passi</translation>
    </message>
    <message>
        <source>Larger batch</source>
        <translation>Lotto più grande</translation>
    </message>
    <message>
        <source>Smaller batch</source>
        <translation>Lotto più piccolo</translation>
    </message>
    <message>
        <source>Next loss</source>
        <translation>Funzione di costo successiva</translation>
    </message>
    <message>
        <source>Standardize features</source>
        <translation>Standardizza le variabili</translation>
    </message>
    <message>
        <source>Go back to settings that converge</source>
        <translation>Torna a impostazioni che convergono</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Suggerisci</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Vista</translation>
    </message>
    <message>
        <source>Zoom &amp;in on the optimum</source>
        <translation>&amp;Ingrandisci sull’ottimo</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Ri&amp;duci</translation>
    </message>
    <message>
        <source>&amp;Reset view</source>
        <translation>&amp;Ripristina la vista</translation>
    </message>
    <message>
        <source>&amp;Equal scales on the contour</source>
        <translation>Scale &amp;uguali sulle curve di livello</translation>
    </message>
    <message>
        <source>Next &amp;scale of the loss chart</source>
        <translation>&amp;Scala successiva del grafico del costo</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>Sc&amp;heda successiva</translation>
    </message>
    <message>
        <source>&amp;Cloud of seeds</source>
        <translation>&amp;Nuvola di semi</translation>
    </message>
    <message>
        <source>&amp;Optima of least squares and LAD</source>
        <translation>&amp;Ottimi dei minimi quadrati e di LAD</translation>
    </message>
    <message>
        <source>Compare &amp;methods…</source>
        <translation>Confronta i &amp;metodi…</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>&amp;Presentazione</translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation>Esci dalla presentazione</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>Solid: measured on generated data. Dashed: the lecture&apos;s order of growth. A fixed cost hides the growth of Direct and K-NN at first, so their slopes come from the {count} largest sizes. A step also slows down once the data outgrows the cache.</source>
        <translation>Linea continua: misura su dati generati. Tratteggio: l’ordine di crescita teorico. All’inizio un costo fisso nasconde la crescita di Diretto e K-NN, quindi le loro pendenze vengono dalle {count} dimensioni maggiori. Un passo rallenta anche quando i dati non stanno più nella cache.</translation>
    </message>
    <message>
        <source>Orders of growth</source>
        <translation>Ordini di crescita</translation>
    </message>
    <message>
        <source>Time against m</source>
        <translation>Tempo al variare di m</translation>
    </message>
    <message>
        <source>Time against d</source>
        <translation>Tempo al variare di d</translation>
    </message>
    <message>
        <source>η, T, |B|, the loss and the columns are those of the main window. Every method has one core and no shortcut; compiling and evaluating the risk are not timed. On small data, scikit-learn&apos;s times are mostly its checks of the input.</source>
        <translation>η, T, |B|, il costo e le colonne sono quelli della finestra principale. Ogni metodo ha un solo core e nessuna scorciatoia; compilazione e calcolo del rischio non sono cronometrati. Su dati piccoli, i tempi di scikit-learn sono soprattutto i suoi controlli sull’input.</translation>
    </message>
    <message>
        <source>Comparison of methods</source>
        <translation>Confronto dei metodi</translation>
    </message>
    <message>
        <source>Number of neighbours K</source>
        <translation>Numero di vicini K</translation>
    </message>
    <message>
        <source>&amp;Show K-NN in the fit plot</source>
        <translation>&amp;Mostra K-NN nel grafico del modello</translation>
    </message>
    <message>
        <source>Show K-NN in the fit plot</source>
        <translation>Mostra K-NN nel grafico del modello</translation>
    </message>
    <message>
        <source>The curve can be drawn with exactly one feature.</source>
        <translation>La curva si può disegnare con una sola variabile.</translation>
    </message>
    <message>
        <source>Neighbours &amp;K</source>
        <translation>Vicini &amp;K</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>Confronta i metodi</translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation>Confronti</translation>
    </message>
    <message>
        <source>On this &amp;data</source>
        <translation>Su questi &amp;dati</translation>
    </message>
    <message>
        <source>&amp;Growth with m and d</source>
        <translation>&amp;Crescita con m e d</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>&amp;Measure again</source>
        <translation>Misura di &amp;nuovo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Misuro…</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>Interrotto prima della fine.</translation>
    </message>
    <message>
        <source>{used:,} of {rows:,} rows used</source>
        <translation>{used:,} righe usate su {rows:,}</translation>
    </message>
    <message>
        <source>The table as read</source>
        <translation>La tabella come è stata letta</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Trasponi</translation>
    </message>
    <message>
        <source>Only the lines &amp;left out</source>
        <translation>Solo le righe &amp;escluse</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>&amp;Use this table</source>
        <translation>&amp;Usa questa tabella</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dati</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leggo…</translation>
    </message>
    <message>
        <source>The names of the columns</source>
        <translation>I nomi delle colonne</translation>
    </message>
    <message>
        <source>Data: {name}</source>
        <translation>Dati: {name}</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>ambigua</translation>
    </message>
    <message>
        <source>two classes</source>
        <translation>due classi</translation>
    </message>
    <message>
        <source>text</source>
        <translation>testo</translation>
    </message>
    <message>
        <source>In the file: {text}</source>
        <translation>Nel file: {text}</translation>
    </message>
    <message>
        <source>target</source>
        <translation>risposta</translation>
    </message>
    <message>
        <source>feature</source>
        <translation>variabile</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Esclusa</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgola</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto e virgola</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulazione</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Spazi</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>Punto: 1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>Virgola: 1,5</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes, columns are examples</source>
        <translation>Sì, le colonne sono esempi</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Foglio</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separatore</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>Segno &amp;decimale</translation>
    </message>
    <message>
        <source>Header &amp;row</source>
        <translation>&amp;Riga dei nomi</translation>
    </message>
    <message>
        <source>&amp;Transpose</source>
        <translation>&amp;Trasponi</translation>
    </message>
    <message>
        <source>For cells such as 1,234 in columns whose other cells do not show the mark</source>
        <translation>Per celle come 1,234 in colonne le cui altre celle non rivelano il segno decimale</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>Riga {line}</translation>
    </message>
    <message>
        <source>No names</source>
        <translation>Senza nomi</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Automatic ({found})</source>
        <translation>Automatico ({found})</translation>
    </message>
    <message>
        <source>“{name}” is in another unit</source>
        <translation>«{name}» è in un’altra unità</translation>
    </message>
    <message>
        <source>“{name}” is missing</source>
        <translation>«{name}» manca</translation>
    </message>
    <message>
        <source>“{name}” is not a number</source>
        <translation>«{name}» non è un numero</translation>
    </message>
    <message>
        <source>Wrong number of cells ({count})</source>
        <translation>Numero di celle errato ({count})</translation>
    </message>
    <message>
        <source>{name} already exists. Pick it by its full name to replace it.</source>
        <translation>{name} esiste già. Per sostituirlo, sceglilo con il nome completo.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apro</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Calcolo</translation>
    </message>
    <message>
        <source>Finding the exact optimum</source>
        <translation>Cerco l’ottimo esatto</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Exported {path}</source>
        <translation>Esportato {path}</translation>
    </message>
    <message>
        <source>The picture is on the clipboard</source>
        <translation>L’immagine è negli appunti</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Esporto…</translation>
    </message>
    <message>
        <source>Something went wrong in gdviz. Your work is still open, and can be saved.</source>
        <translation>Qualcosa è andato storto in gdviz. Il tuo lavoro è ancora aperto e si può salvare.</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>Copia i dettagli</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasti e mouse</translation>
    </message>
    <message>
        <source>See gradient descent work on your own data.</source>
        <translation>Guarda la discesa del gradiente al lavoro sui tuoi dati.</translation>
    </message>
    <message>
        <source>About gdviz</source>
        <translation>Informazioni su gdviz</translation>
    </message>
    <message>
        <source>Click on the contour</source>
        <translation>Clic sulle curve di livello</translation>
    </message>
    <message>
        <source>Move the start; it can also be dragged</source>
        <translation>Sposta la partenza; si può anche trascinare</translation>
    </message>
    <message>
        <source>Drag or scroll the contour</source>
        <translation>Trascinamento o rotella sulle curve di livello</translation>
    </message>
    <message>
        <source>Pan or zoom</source>
        <translation>Sposta o ingrandisci la vista</translation>
    </message>
    <message>
        <source>Click on the loss chart</source>
        <translation>Clic sul grafico del costo</translation>
    </message>
    <message>
        <source>Go to that step</source>
        <translation>Vai a quel passo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Tables and experiments</source>
        <translation>Tabelle ed esperimenti</translation>
    </message>
    <message>
        <source>Paste a &amp;table</source>
        <translation>Incolla una &amp;tabella</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Ricarica</translation>
    </message>
    <message>
        <source>Show the &amp;data…</source>
        <translation>Mostra i &amp;dati…</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the cells of a table first.</source>
        <translation>Non c’è testo da incollare. Copia prima le celle di una tabella.</translation>
    </message>
    <message>
        <source>See how the table was read, and which lines were left out and why</source>
        <translation>Guarda come è stata letta la tabella, quali righe sono escluse e perché</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>A cloud has from 2 to {most} seeds.</source>
        <translation>Una nuvola ha da 2 a {most} semi.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Conta</translation>
    </message>
    <message>
        <source>Counting examples gives every run the same budget.</source>
        <translation>Contando gli esempi, ogni discesa ne legge lo stesso numero.</translation>
    </message>
    <message>
        <source>Cloud of seeds</source>
        <translation>Nuvola di semi</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>Numero di semi</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semi</translation>
    </message>
    <message>
        <source>Clear it to go back to the default.</source>
        <translation>Svuota il campo per tornare al valore predefinito.</translation>
    </message>
    <message>
        <source>Ticked for you: on the raw scales, descent would be too slow.</source>
        <translation>Scelto da gdviz: sulle scale originali la discesa sarebbe troppo lenta.</translation>
    </message>
    <message>
        <source>m = {m:,} examples, d = {d}</source>
        <translation>m = {m:,} esempi, d = {d}</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Risposta</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Variabili</translation>
    </message>
    <message>
        <source>Table…</source>
        <translation>Tabella…</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Mostra la tabella</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Ascisse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Ordinate</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>Discesa</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>Tasso η</translation>
    </message>
    <message>
        <source>Steps T</source>
        <translation>Passi T</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Esempi</translation>
    </message>
    <message>
        <source>Batch |B|</source>
        <translation>Lotto |B|</translation>
    </message>
    <message>
        <source>GD diverges above {limit}</source>
        <translation>GD diverge oltre {limit}</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>{count} features</source>
        <translation>{count} variabili</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funzione</translation>
    </message>
    <message>
        <source>For example: sin(w1) + (w2 - 1)^2</source>
        <translation>Per esempio: sin(w1) + (w2 - 1)^2</translation>
    </message>
    <message>
        <source>Use w1 and w2, + − * / ^, and sin, cos, exp, log, sqrt, abs and the like.</source>
        <translation>Usa w1 e w2, + − * / ^, e sin, cos, exp, log, sqrt, abs e simili.</translation>
    </message>
    <message>
        <source>Open data…</source>
        <translation>Apri dei dati…</translation>
    </message>
    <message>
        <source>Show this run</source>
        <translation>Mostra questa discesa</translation>
    </message>
    <message>
        <source>Name of this run</source>
        <translation>Nome di questa discesa</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>Togli questa discesa</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Discese tenute</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Metodi</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Batch (GD)</translation>
    </message>
    <message>
        <source>Stochastic (SGD)</source>
        <translation>Stocastica (SGD)</translation>
    </message>
    <message>
        <source>Mini-batch SGD</source>
        <translation>Mini-batch SGD</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Tieni</translation>
    </message>
    <message>
        <source>Keep {method}</source>
        <translation>Tieni {method}</translation>
    </message>
    <message>
        <source>Freeze this run, to compare it with the next settings</source>
        <translation>Congela questa discesa, per confrontarla con le prossime impostazioni</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Partenza</translation>
    </message>
    <message>
        <source>One number for each weight, such as 0; 1.5. Empty means zeros.</source>
        <translation>Un numero per ogni peso, come 0; 1,5. Vuoto significa zeri.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Estrazione</translation>
    </message>
    <message>
        <source>Intercept w₀</source>
        <translation>Intercetta w₀</translation>
    </message>
    <message>
        <source>More (start, seed, sampling)</source>
        <translation>Altro (partenza, seme, estrazione)</translation>
    </message>
    <message>
        <source>Fair race and many seeds</source>
        <translation>Gara alla pari e molti semi</translation>
    </message>
    <message>
        <source>Update rule and schedule</source>
        <translation>Regola e andamento del tasso</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regola</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Andamento</translation>
    </message>
    <message>
        <source>Race all rules</source>
        <translation>Metti in gara tutte le regole</translation>
    </message>
    <message>
        <source>A paused race is drawn at its step, a playing one whole.</source>
        <translation>Una gara in pausa è disegnata al suo passo, una in corso per intero.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>The animation plays the whole race, in up to 100 frames.</source>
        <translation>L’animazione mostra tutta la gara, in al più 100 fotogrammi.</translation>
    </message>
    <message>
        <source>Every step of every run, with the rows that each batch read.</source>
        <translation>Ogni passo di ogni discesa, con le righe lette da ciascun lotto.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Grafico</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensioni</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Save the experiment: it holds the chosen columns only, and no file path</source>
        <translation>Salva l’esperimento: contiene solo le colonne scelte, e nessun percorso di file</translation>
    </message>
    <message>
        <source>Experiment, with the chosen columns only</source>
        <translation>Esperimento, con le sole colonne scelte</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvo…</translation>
    </message>
    <message>
        <source>Slow: the run creeps along a shallow slope. Raise η a little, or run longer.</source>
        <translation>Lenta: la discesa striscia su una pendenza lieve. Alza un po’ η, o falla durare di più.</translation>
    </message>
    <message>
        <source>Approaching: f is still falling. A longer run goes farther.</source>
        <translation>Si avvicina: f sta ancora calando. Una discesa più lunga va oltre.</translation>
    </message>
    <message>
        <source>Jittering: the noise shrinks as η decays. A longer run gets closer.</source>
        <translation>Oscilla: il rumore cala man mano che η decresce. Una discesa più lunga arriva più vicino.</translation>
    </message>
    <message>
        <source>Slow: the steps are too short. Raise η, or run longer.</source>
        <translation>Lenta: i passi sono troppo corti. Alza η, o fai durare di più la discesa.</translation>
    </message>
    <message>
        <source>Slow: the valley is long and narrow. Standardize, or run longer.</source>
        <translation>Lenta: la valle è lunga e stretta. Standardizza, o fai durare di più la discesa.</translation>
    </message>
    <message>
        <source>Approaching: the risk is still falling. A longer run gets closer.</source>
        <translation>Si avvicina: il rischio sta ancora calando. Una discesa più lunga arriva più vicino.</translation>
    </message>
    <message>
        <source>rate η</source>
        <translation>tasso η</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>Salvato {path}</translation>
    </message>
    <message>
        <source>Three runs of GD leave the same point at different rates. At 0.01 it is still far away after 80 steps, at 0.47 each step overshoots by more than the last, and at 0.3 it arrives. Click on the map of η to find where divergence begins.</source>
        <translation>Tre discese con GD partono dallo stesso punto con tassi diversi. Con 0.01 dopo 80 passi è ancora lontana, con 0.47 ogni passo scavalca la valle più del precedente, con 0.3 arriva. Clicca sulla mappa di η per trovare dove inizia la divergenza.</translation>
    </message>
    <message>
        <source>With the absolute loss only the sign of the error counts, so an outlier pulls no harder than any other point. Three high fares tilt the least-squares line, while the LAD line stays with the rest. Drag one far up and watch both optima, then open the Step tab to see the sign at work.</source>
        <translation>Con il costo assoluto conta solo il segno dell’errore, quindi un valore anomalo non tira più degli altri punti. Tre tariffe (fare) alte inclinano la retta dei minimi quadrati, mentre la retta LAD resta con gli altri dati. Trascinane una molto in alto e osserva i due ottimi, poi apri la scheda Passo per vedere il segno all’opera.</translation>
    </message>
    <message>
        <source>Moved points whose rows have changed were put back. Undo restores them.</source>
        <translation>I punti spostati le cui righe sono cambiate sono tornati al loro posto. Annulla li ripristina.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva con nome…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sovrascrivi</translation>
    </message>
    <message>
        <source>Save this experiment first? It holds work that no file does.</source>
        <translation>Salvare prima questo esperimento? Contiene lavoro che non è in nessun file.</translation>
    </message>
    <message>
        <source>{name} has changed on disk since it was opened or saved.</source>
        <translation>{name} è cambiato su disco da quando è stato aperto o salvato.</translation>
    </message>
    <message>
        <source>{name} has columns that the table no longer has: {lost}.</source>
        <translation>{name} ha colonne che la tabella non ha più: {lost}.</translation>
    </message>
    <message>
        <source>Drawing the contour</source>
        <translation>Disegno le curve di livello</translation>
    </message>
    <message>
        <source>Data and fitted lines</source>
        <translation>Dati e rette stimate</translation>
    </message>
    <message>
        <source>Drag a point to see what it does to the fit.</source>
        <translation>Trascina un punto per vedere che effetto ha sul modello.</translation>
    </message>
    <message>
        <source>Step inspector</source>
        <translation>Dettaglio del passo</translation>
    </message>
    <message>
        <source>There is no step to show.</source>
        <translation>Non c’è un passo da mostrare.</translation>
    </message>
    <message>
        <source>Step {t:,}</source>
        <translation>Passo {t:,}</translation>
    </message>
    <message>
        <source>Compare methods…</source>
        <translation>Confronta i metodi…</translation>
    </message>
    <message>
        <source>Scale of the loss chart</source>
        <translation>Scala del grafico del costo</translation>
    </message>
    <message>
        <source>Gap shows f(w) − f(w*) on a log scale.</source>
        <translation>Scarto mostra f(w) − f(w*) in scala logaritmica.</translation>
    </message>
    <message>
        <source>Loss chart</source>
        <translation>Grafico del costo</translation>
    </message>
    <message>
        <source>Map of η</source>
        <translation>Mappa di η</translation>
    </message>
    <message>
        <source>Click to set η.</source>
        <translation>Clicca per scegliere η.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Let η decay</source>
        <translation>Fai decrescere η</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Alla partenza</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Viste</translation>
    </message>
    <message>
        <source>Run to inspect</source>
        <translation>Discesa da esaminare</translation>
    </message>
    <message>
        <source>The run whose batch is ringed and whose step is worked out</source>
        <translation>La discesa di cui si cerchia il lotto e si svolge il passo</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linea del tempo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Converge</translation>
    </message>
    <message>
        <source>Approaching</source>
        <translation>Si avvicina</translation>
    </message>
    <message>
        <source>Jittering</source>
        <translation>Oscilla</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Overshooting</source>
        <translation>Scavalca</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Diverge</translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation>Non definita</translation>
    </message>
    <message>
        <source>Jittering: each batch pulls its own way, so the run hovers near the optimum. Lower η, use larger batches, or let η decay.</source>
        <translation>Oscilla: ogni lotto tira dalla sua parte, così la discesa resta intorno all’ottimo. Abbassa η, usa lotti più grandi o fai decrescere η.</translation>
    </message>
    <message>
        <source>Diverged: single rows throw the run ever farther; η below {limit} is safe. {remedy}</source>
        <translation>Diverge: singole righe lanciano la discesa sempre più lontano; η sotto {limit} è sicuro. {remedy}</translation>
    </message>
    <message>
        <source>Slow: the budget of examples does not pay for a single step. Raise it.</source>
        <translation>Lenta: gli esempi concessi non bastano per un solo passo. Aumentali.</translation>
    </message>
    <message>
        <source>Converged: the gradient has vanished, at a stationary point.</source>
        <translation>Converge: il gradiente si è annullato, in un punto stazionario.</translation>
    </message>
    <message>
        <source>Diverged: f keeps falling this way, and may have no minimum. Move the start.</source>
        <translation>Diverge: f continua a calare da questa parte, e forse non ha minimo. Sposta la partenza.</translation>
    </message>
    <message>
        <source>Overshooting: the steps jump across the valley and uphill. Lower η.</source>
        <translation>Scavalca: i passi saltano oltre la valle e risalgono. Abbassa η.</translation>
    </message>
    <message>
        <source>Jittering: the steps bounce to and fro. Lower η, or let it decay.</source>
        <translation>Oscilla: i passi rimbalzano avanti e indietro. Abbassa η, o fallo decrescere.</translation>
    </message>
    <message>
        <source>Jittering: steps of this size keep crossing the optimum. Lower η, or let it decay.</source>
        <translation>Oscilla: passi così lunghi continuano ad attraversare l’ottimo. Abbassa η, o fallo decrescere.</translation>
    </message>
    <message>
        <source>Slow: the classes are separable, so there is no optimum to reach. The risk keeps falling as the weights grow.</source>
        <translation>Lenta: le classi sono separabili, quindi non c’è un ottimo da raggiungere. Il rischio continua a calare mentre i pesi crescono.</translation>
    </message>
    <message>
        <source>Slow: η has decayed before the run arrived. Raise η, or decay more slowly.</source>
        <translation>Lenta: η si è spento prima dell’arrivo. Alza η, o fallo decrescere più piano.</translation>
    </message>
    <message>
        <source>Slow: η is so near its limit that the steps bounce across. Lower η.</source>
        <translation>Lenta: η è così vicino al limite che i passi rimbalzano da un lato all’altro. Abbassa η.</translation>
    </message>
    <message>
        <source>Lower η or standardize.</source>
        <translation>Abbassa η o standardizza.</translation>
    </message>
    <message>
        <source>Lower η.</source>
        <translation>Abbassa η.</translation>
    </message>
    <message>
        <source>Diverged: the steps grow without bound. {remedy}</source>
        <translation>Diverge: i passi crescono senza limite. {remedy}</translation>
    </message>
    <message>
        <source>Diverged: GD needs η below {limit} on this data. {remedy}</source>
        <translation>Diverge: su questi dati GD richiede η sotto {limit}. {remedy}</translation>
    </message>
    <message>
        <source>Converged: the risk has settled at its minimum.</source>
        <translation>Converge: il rischio si è assestato al suo minimo.</translation>
    </message>
    <message>
        <source>Approaching: the risk is falling at a good pace.</source>
        <translation>Si avvicina: il rischio cala di buon passo.</translation>
    </message>
    <message>
        <source>Overshooting: each step jumps far past the optimum. Lower η.</source>
        <translation>Scavalca: ogni passo salta ben oltre l’ottimo. Abbassa η.</translation>
    </message>
    <message>
        <source>Undefined: f or its slope has no value at the start. Move the start.</source>
        <translation>Non definita: alla partenza f o la sua pendenza non ha valore. Sposta la partenza.</translation>
    </message>
    <message>
        <source>Undefined: step {t:,} landed where f or its slope has no value, so the run ends. Lower η or move the start.</source>
        <translation>Non definita: il passo {t:,} è finito dove f o la sua pendenza non ha valore, quindi la discesa termina. Abbassa η o sposta la partenza.</translation>
    </message>
    <message>
        <source>Converged: the start is itself a stationary point. Move the start.</source>
        <translation>Converge: la partenza è già un punto stazionario. Sposta la partenza.</translation>
    </message>
    <message>
        <source>Converged: the gradient has vanished, at a known minimum.</source>
        <translation>Converge: il gradiente si è annullato, in un minimo noto.</translation>
    </message>
    <message>
        <source>{value} is out of range: {bounds}.</source>
        <translation>{value} è fuori dall’intervallo: {bounds}.</translation>
    </message>
    <message>
        <source>f = {formula}</source>
        <translation>f = {formula}</translation>
    </message>
    <message>
        <source>{steps:,} steps of {k:,} weights would take more than 800 MB. Lower the steps T, or choose fewer features or runs.</source>
        <translation>{steps:,} passi di {k:,} pesi occuperebbero più di 800 MB. Riduci i passi T, o scegli meno variabili o meno discese.</translation>
    </message>
    <message>
        <source>The start is so far out that its risk overflows.</source>
        <translation>La partenza è così lontana che il suo rischio va in overflow.</translation>
    </message>
    <message>
        <source>a power may be at most {most}.</source>
        <translation>un esponente può essere al più {most}.</translation>
    </message>
    <message>
        <source>this divides by zero.</source>
        <translation>qui si divide per zero.</translation>
    </message>
    <message>
        <source>this number is too large, or undefined.</source>
        <translation>questo numero è troppo grande, o non è definito.</translation>
    </message>
    <message>
        <source>A bowl</source>
        <translation>Una conca</translation>
    </message>
    <message>
        <source>A narrow valley</source>
        <translation>Una valle stretta</translation>
    </message>
    <message>
        <source>Rosenbrock&apos;s function</source>
        <translation>La funzione di Rosenbrock</translation>
    </message>
    <message>
        <source>Himmelblau&apos;s function</source>
        <translation>La funzione di Himmelblau</translation>
    </message>
    <message>
        <source>A saddle</source>
        <translation>Una sella</translation>
    </message>
    <message>
        <source>At character {place} of the function: {problem}</source>
        <translation>Al carattere {place} della funzione: {problem}</translation>
    </message>
    <message>
        <source>A function may have at most {most} characters.</source>
        <translation>Una funzione può avere al più {most} caratteri.</translation>
    </message>
    <message>
        <source>The function must use w1, or w1 and w2.</source>
        <translation>La funzione deve usare w1, oppure w1 e w2.</translation>
    </message>
    <message>
        <source>“{text}” is not expected here.</source>
        <translation>«{text}» qui non è previsto.</translation>
    </message>
    <message>
        <source>an operator is missing. Write * to multiply.</source>
        <translation>manca un operatore. Scrivi * per moltiplicare.</translation>
    </message>
    <message>
        <source>it is nested more than {most} deep.</source>
        <translation>ci sono più di {most} livelli di annidamento.</translation>
    </message>
    <message>
        <source>“{text}” should come here.</source>
        <translation>qui ci vuole «{text}».</translation>
    </message>
    <message>
        <source>“{text}” is unknown. Use {known}.</source>
        <translation>«{text}» è sconosciuto. Usa {known}.</translation>
    </message>
    <message>
        <source>a number, w1, w2 or a bracket should come here.</source>
        <translation>qui ci vuole un numero, w1, w2 o una parentesi.</translation>
    </message>
    <message>
        <source>Squared</source>
        <translation>Quadratico</translation>
    </message>
    <message>
        <source>Half-squared</source>
        <translation>Semiquadratico</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Assoluto</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation>Quantile</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistico</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Hinge</translation>
    </message>
    <message>
        <source>Width δ</source>
        <translation>Soglia δ</translation>
    </message>
    <message>
        <source>Quantile q</source>
        <translation>Quantile q</translation>
    </message>
    <message>
        <source>The start needs one number for each weight: {k}, not {given}.</source>
        <translation>La partenza richiede un numero per ogni peso: {k}, non {given}.</translation>
    </message>
    <message>
        <source>gdviz fits at most {features:,} features and {cells:,} cells (rows × features). Choose fewer features.</source>
        <translation>gdviz tratta al più {features:,} variabili e {cells:,} celle (righe × variabili). Scegli meno variabili.</translation>
    </message>
    <message>
        <source>“{name}” holds a value that is not a finite number.</source>
        <translation>«{name}» contiene un valore che non è un numero finito.</translation>
    </message>
    <message>
        <source>The numbers in “{name}” are too large or too small to square. Rescale them to between 1e-152 and 1e152.</source>
        <translation>I numeri di «{name}» sono troppo grandi o troppo piccoli per farne il quadrato. Riscalali tra 1e-152 e 1e152.</translation>
    </message>
    <message>
        <source>This loss needs a target with exactly two values, and “{name}” has {count:,}.</source>
        <translation>Questo costo richiede una risposta con esattamente due valori, e «{name}» ne ha {count:,}.</translation>
    </message>
    <message>
        <source>X must have the shape (m, d) and y the shape (m,), with m at least 1.</source>
        <translation>X deve avere forma (m, d) e y forma (m,), con m almeno 1.</translation>
    </message>
    <message>
        <source>Choose at least one feature, or keep the intercept.</source>
        <translation>Scegli almeno una variabile, o tieni l’intercetta.</translation>
    </message>
    <message>
        <source>“{name}” has the same value in every row, so it cannot be standardized. Leave it out, or do not standardize.</source>
        <translation>«{name}» ha lo stesso valore in ogni riga, quindi non si può standardizzare. Escludila, o non standardizzare.</translation>
    </message>
    <message>
        <source>The exact optimum could not be found for these numbers.</source>
        <translation>Per questi numeri non è stato possibile trovare l’ottimo esatto.</translation>
    </message>
    <message>
        <source>Momentum μ</source>
        <translation>Momento μ</translation>
    </message>
    <message>
        <source>Guard ε</source>
        <translation>Margine ε</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Semplice</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation>Nesterov</translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation>AdaGrad</translation>
    </message>
    <message>
        <source>RMSprop</source>
        <translation>RMSprop</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Costante</translation>
    </message>
    <message>
        <source>Decaying</source>
        <translation>Decrescente</translation>
    </message>
    <message>
        <source>Memory α</source>
        <translation>Memoria α</translation>
    </message>
    <message>
        <source>Memory β₁</source>
        <translation>Memoria β₁</translation>
    </message>
    <message>
        <source>Memory β₂</source>
        <translation>Memoria β₂</translation>
    </message>
    <message>
        <source>Decay τ</source>
        <translation>Costante τ</translation>
    </message>
    <message>
        <source>GD</source>
        <translation>GD</translation>
    </message>
    <message>
        <source>SGD</source>
        <translation>SGD</translation>
    </message>
    <message>
        <source>Mini-batch</source>
        <translation>Mini-batch</translation>
    </message>
    <message>
        <source>Random at each step</source>
        <translation>A caso a ogni passo</translation>
    </message>
    <message>
        <source>Shuffled for each pass</source>
        <translation>Rimescolata a ogni passata</translation>
    </message>
    <message>
        <source>In file order</source>
        <translation>Nell’ordine del file</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>“{value}” is not one of: {known}.</source>
        <translation>«{value}» non è tra: {known}.</translation>
    </message>
    <message>
        <source>The rate η must be a positive number, not {eta}.</source>
        <translation>Il tasso η deve essere un numero positivo, non {eta}.</translation>
    </message>
    <message>
        <source>The steps T must be a whole number, at most {most:,}.</source>
        <translation>I passi T devono essere un numero intero, al più {most:,}.</translation>
    </message>
    <message>
        <source>The batch size |B| must be a whole number, at least 1.</source>
        <translation>La dimensione del lotto |B| deve essere un numero intero, almeno 1.</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to {most}.</source>
        <translation>Il seme deve essere un numero intero da 0 a {most}.</translation>
    </message>
    <message>
        <source>The start must be finite numbers.</source>
        <translation>La partenza deve essere fatta di numeri finiti.</translation>
    </message>
    <message>
        <source>A surface needs exactly two weights, not {k}.</source>
        <translation>Una superficie richiede esattamente due pesi, non {k}.</translation>
    </message>
    <message>
        <source>A surface needs evenly spaced, finite values of each weight.</source>
        <translation>Una superficie richiede valori finiti ed equidistanti di ciascun peso.</translation>
    </message>
    <message>
        <source>“{name}” cannot be both the target and a feature.</source>
        <translation>«{name}» non può essere insieme la risposta e una variabile.</translation>
    </message>
    <message>
        <source>No row has a number in each of these columns: {names}.</source>
        <translation>Nessuna riga ha un numero in ciascuna di queste colonne: {names}.</translation>
    </message>
    <message>
        <source>“{name}” is not a column of numbers.</source>
        <translation>«{name}» non è una colonna di numeri.</translation>
    </message>
    <message>
        <source>This loss needs a target with exactly two values, and none of these has: {names}.</source>
        <translation>Questo costo richiede una risposta con esattamente due valori, e nessuna di queste li ha: {names}.</translation>
    </message>
    <message>
        <source>{name} has no column of numbers to use as the target.</source>
        <translation>{name} non ha una colonna di numeri da usare come risposta.</translation>
    </message>
    <message>
        <source>“{name}” holds two classes, not numbers. Choose the logistic or the hinge loss.</source>
        <translation>«{name}» contiene due classi, non numeri. Scegli il costo logistico o hinge.</translation>
    </message>
    <message>
        <source>{name} has only one column of numbers, “{column}”. gdviz needs two: a feature and a target.</source>
        <translation>{name} ha una sola colonna di numeri, «{column}». A gdviz ne servono due: una variabile e una risposta.</translation>
    </message>
    <message>
        <source>This needs data, and a typed function has none.</source>
        <translation>Qui servono dei dati, e una funzione scritta a mano non ne ha.</translation>
    </message>
    <message>
        <source>{label} (kept)</source>
        <translation>{label} (tenuta)</translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <translation>seme {seed}</translation>
    </message>
    <message>
        <source>start ({start})</source>
        <translation>partenza ({start})</translation>
    </message>
    <message>
        <source>Generated data.</source>
        <translation>Dati generati.</translation>
    </message>
    <message>
        <source>A tilted bowl</source>
        <translation>Una conca inclinata</translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation>Valori anomali</translation>
    </message>
    <message>
        <source>Badly scaled features</source>
        <translation>Variabili su scale diverse</translation>
    </message>
    <message>
        <source>A fair race on 10,000 rows</source>
        <translation>Una gara alla pari su 10 000 righe</translation>
    </message>
    <message>
        <source>Two classes</source>
        <translation>Due classi</translation>
    </message>
    <message>
        <source>Engel&apos;s food expenditure</source>
        <translation>La spesa alimentare di Engel</translation>
    </message>
    <message>
        <source>Ernst Engel&apos;s data (1857), from Koenker and Bassett (1982). Public domain.</source>
        <translation>Dati di Ernst Engel (1857), da Koenker e Bassett (1982). Pubblico dominio.</translation>
    </message>
    <message>
        <source>Brownlee&apos;s stack loss</source>
        <translation>Le perdite al camino di Brownlee</translation>
    </message>
    <message>
        <source>K. A. Brownlee&apos;s data (1965). Public domain.</source>
        <translation>Dati di K. A. Brownlee (1965). Pubblico dominio.</translation>
    </message>
    <message>
        <source>{name} was saved by a newer gdviz. Update gdviz to open it.</source>
        <translation>{name} è stato salvato da un gdviz più recente. Aggiorna gdviz per aprirlo.</translation>
    </message>
    <message>
        <source>An experiment file may hold at most {most} MB.</source>
        <translation>Il file di un esperimento può contenere al più {most} MB.</translation>
    </message>
    <message>
        <source>A setting is missing or unknown.</source>
        <translation>Un’impostazione manca o è sconosciuta.</translation>
    </message>
    <message>
        <source>Its columns are empty or differ in length.</source>
        <translation>Le sue colonne sono vuote o di lunghezze diverse.</translation>
    </message>
    <message>
        <source>Cannot read {name}: {why}.</source>
        <translation>Impossibile leggere {name}: {why}.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not a gdviz experiment ({why}).</source>
        <translation>{name} è danneggiato, o non è un esperimento di gdviz ({why}).</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passi</translation>
    </message>
    <message>
        <source>Examples read</source>
        <translation>Esempi letti</translation>
    </message>
    <message>
        <source>Passes over the data</source>
        <translation>Passate sui dati</translation>
    </message>
    <message>
        <source>The budget must be from 1 to {most:,} examples.</source>
        <translation>Gli esempi da leggere devono essere da 1 a {most:,}.</translation>
    </message>
    <message>
        <source>At most {most} runs can be kept. Remove one first.</source>
        <translation>Si possono tenere al più {most} discese. Prima togline una.</translation>
    </message>
    <message>
        <source>Two runs are named or marked alike.</source>
        <translation>Due discese hanno lo stesso nome o lo stesso simbolo.</translation>
    </message>
    <message>
        <source>The steps T must be at least 1.</source>
        <translation>I passi T devono essere almeno 1.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>«{text}» non è un numero.</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation>«{text}» non è un numero intero.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineare</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Scarto</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Modello</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>{duration:g} s a run</source>
        <translation>{duration:g} s in tutto</translation>
    </message>
    <message>
        <source>{speed:g} steps/s</source>
        <translation>{speed:g} passi/s</translation>
    </message>
    <message>
        <source>The view is out of range.</source>
        <translation>La vista è fuori dai limiti.</translation>
    </message>
    <message>
        <source>An animation may be at most as large as 1920 × 1200 pixels.</source>
        <translation>Un’animazione può essere grande al più 1920 × 1200 pixel.</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Immagine PNG</translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation>Disegno PDF</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animazione GIF</translation>
    </message>
    <message>
        <source>CSV of the steps</source>
        <translation>CSV dei passi</translation>
    </message>
    <message>
        <source>The name of the export must end in one of: {known}.</source>
        <translation>Il nome dell’esportazione deve finire con uno tra: {known}.</translation>
    </message>
    <message>
        <source>All plots</source>
        <translation>Tutti i grafici</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Curve di livello</translation>
    </message>
    <message>
        <source>Each side of a picture must be from {least} to {most:,} pixels.</source>
        <translation>Ogni lato di un’immagine deve essere da {least} a {most:,} pixel.</translation>
    </message>
    <message>
        <source>These steps are more than {most:,} numbers. Lower the steps T or |B|.</source>
        <translation>Questi passi sono più di {most:,} numeri. Riduci i passi T o |B|.</translation>
    </message>
    <message>
        <source>The system stopped the computation, perhaps to free memory.</source>
        <translation>Il sistema ha interrotto il calcolo, forse per liberare memoria.</translation>
    </message>
    <message>
        <source>An error in gdviz stopped that. What is shown is unchanged.</source>
        <translation>Un errore di gdviz ha interrotto l&apos;operazione. Ciò che si vede non è cambiato.</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>Scendo</translation>
    </message>
    <message>
        <source>GD diverges</source>
        <translation>GD diverge</translation>
    </message>
    <message>
        <source>SGD is safe</source>
        <translation>SGD è sicuro</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>alla partenza</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metodo</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>Iperparametri</translation>
    </message>
    <message>
        <source>Examples read
per step</source>
        <translation>Esempi letti
a ogni passo</translation>
    </message>
    <message>
        <source>Fit
time</source>
        <translation>Tempo di
training</translation>
    </message>
    <message>
        <source>Prediction
time per row</source>
        <translation>Predizione
per riga</translation>
    </message>
    <message>
        <source>Training
risk</source>
        <translation>Rischio di
training</translation>
    </message>
    <message>
        <source>Held-out
risk</source>
        <translation>Rischio
di test</translation>
    </message>
    <message>
        <source>Direct (least squares)</source>
        <translation>Diretto (minimi quadrati)</translation>
    </message>
    <message>
        <source>{file}, target {target}, d = {d:,}</source>
        <translation>{file}, risposta {target}, d = {d:,}</translation>
    </message>
    <message>
        <source>loss {formula}</source>
        <translation>costo {formula}</translation>
    </message>
    <message>
        <source>m = {train:,} training rows, {test:,} held out with seed {seed}</source>
        <translation>m = {train:,} righe di training, {test:,} di test con seme {seed}</translation>
    </message>
    <message>
        <source>standardized on the training rows</source>
        <translation>standardizzate sulle righe di training</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>Optimum w*</source>
        <translation>Ottimo w*</translation>
    </message>
    <message>
        <source>An optimum (not unique)</source>
        <translation>Un ottimo (non unico)</translation>
    </message>
    <message>
        <source>The classes are separable, so there is no optimum</source>
        <translation>Le classi sono separabili, quindi non c’è un ottimo</translation>
    </message>
    <message>
        <source>Each point shows the least risk over the other weights</source>
        <translation>Ogni punto mostra il rischio minimo rispetto agli altri pesi</translation>
    </message>
    <message>
        <source>−η∇f, the full gradient</source>
        <translation>−η∇f, il gradiente completo</translation>
    </message>
    <message>
        <source>Mean of {seeds} seeds</source>
        <translation>Media di {seeds} semi</translation>
    </message>
    <message>
        <source>On average, the weights follow GD</source>
        <translation>In media, i pesi seguono GD</translation>
    </message>
    <message>
        <source>The mean follows GD only for squared losses, random draws, plain rule</source>
        <translation>La media segue GD solo con costi quadratici, lotti a caso, regola semplice</translation>
    </message>
    <message>
        <source>Arrows drawn {zoom} times as long</source>
        <translation>Frecce allungate di {zoom} volte</translation>
    </message>
    <message>
        <source>The other weights are held at a good fit; the paths are projections</source>
        <translation>Gli altri pesi sono fissi a un buon modello; i percorsi sono proiezioni</translation>
    </message>
    <message>
        <source>−η∇ℓ of each example</source>
        <translation>−η∇ℓ di ogni esempio</translation>
    </message>
    <message>
        <source>Empirical risk f(w)</source>
        <translation>Rischio empirico f(w)</translation>
    </message>
    <message>
        <source>The other weights are held at the optimum; the paths are projections</source>
        <translation>Gli altri pesi sono fissi all’ottimo; i percorsi sono proiezioni</translation>
    </message>
    <message>
        <source>−η∇ℓ of {n} examples</source>
        <translation>−η∇ℓ di {n} esempi</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>Minimi quadrati</translation>
    </message>
    <message>
        <source>LAD</source>
        <translation>LAD</translation>
    </message>
    <message>
        <source>Working out the step</source>
        <translation>Svolgo il passo</translation>
    </message>
    <message>
        <source>Running the seeds</source>
        <translation>Provo i semi</translation>
    </message>
    <message>
        <source>Trying the rates</source>
        <translation>Provo i tassi</translation>
    </message>
    <message>
        <source>Finding the neighbours</source>
        <translation>Cerco i vicini</translation>
    </message>
    <message>
        <source>example</source>
        <translation>esempio</translation>
    </message>
    <message>
        <source>Classes and boundary</source>
        <translation>Classi e frontiera</translation>
    </message>
    <message>
        <source>{drawn:,} of {m:,} points drawn</source>
        <translation>{drawn:,} punti disegnati su {m:,}</translation>
    </message>
    <message>
        <source>Points moved; the file is unchanged</source>
        <translation>Punti spostati; il file non cambia</translation>
    </message>
    <message>
        <source>Dashed: the optimum. Ringed: the batch</source>
        <translation>Tratteggio: l’ottimo. Cerchi: il lotto</translation>
    </message>
    <message>
        <source>Filled: {positive}</source>
        <translation>Pieni: {positive}</translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation>Valori predetti e reali</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>predetto</translation>
    </message>
    <message>
        <source>Classes by score</source>
        <translation>Classi per punteggio</translation>
    </message>
    <message>
        <source>Classes and probability</source>
        <translation>Classi e probabilità</translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation>Cosa si cronometra</translation>
    </message>
    <message>
        <source>Lecture: rows read</source>
        <translation>Teoria: righe lette</translation>
    </message>
    <message>
        <source>Measured slope in m</source>
        <translation>Pendenza misurata in m</translation>
    </message>
    <message>
        <source>Lecture: cost in d</source>
        <translation>Teoria: costo in d</translation>
    </message>
    <message>
        <source>Measured slope in d</source>
        <translation>Pendenza misurata in d</translation>
    </message>
    <message>
        <source>Time against m, with d = {d:,}</source>
        <translation>Tempo al variare di m, con d = {d:,}</translation>
    </message>
    <message>
        <source>examples m</source>
        <translation>esempi m</translation>
    </message>
    <message>
        <source>Time against d, with m = {m:,}</source>
        <translation>Tempo al variare di d, con m = {m:,}</translation>
    </message>
    <message>
        <source>features d</source>
        <translation>variabili d</translation>
    </message>
    <message>
        <source>{order}, slope {power}</source>
        <translation>{order}, pendenza {power}</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondi</translation>
    </message>
    <message>
        <source>Before the step: {memory}</source>
        <translation>Prima del passo: {memory}</translation>
    </message>
    <message>
        <source>row</source>
        <translation>riga</translation>
    </message>
    <message>
        <source>x is standardized.</source>
        <translation>x è standardizzato.</translation>
    </message>
    <message>
        <source>y is +1 for “{name}”.</source>
        <translation>y vale +1 per «{name}».</translation>
    </message>
    <message>
        <source>Over all examples, ∇f = {full}.</source>
        <translation>Su tutti gli esempi, ∇f = {full}.</translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation>altre {count:,}</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>Band: 90% of the seeds. Dashed: their mean</source>
        <translation>Fascia: 90% dei semi. Tratteggio: la loro media</translation>
    </message>
    <message>
        <source>Value by iteration</source>
        <translation>Valore per iterazione</translation>
    </message>
    <message>
        <source>Band: 90% of the seeds. Their mean lies above GD</source>
        <translation>Fascia: 90% dei semi. La media sta sopra GD</translation>
    </message>
    <message>
        <source>Loss by iteration</source>
        <translation>Costo per iterazione</translation>
    </message>
    <message>
        <source>iteration t</source>
        <translation>iterazione t</translation>
    </message>
    <message>
        <source>Loss by examples read</source>
        <translation>Costo per esempi letti</translation>
    </message>
    <message>
        <source>examples read</source>
        <translation>esempi letti</translation>
    </message>
    <message>
        <source>Loss by passes</source>
        <translation>Costo per passate</translation>
    </message>
    <message>
        <source>passes over the data</source>
        <translation>passate sui dati</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>intercetta</translation>
    </message>
    <message>
        <source>{name}, standardized</source>
        <translation>{name}, standardizzata</translation>
    </message>
    <message>
        <source>{read:,} / {budget:,} examples</source>
        <translation>{read:,} / {budget:,} esempi</translation>
    </message>
    <message>
        <source>{done:.2f} / {budget:.2f} passes</source>
        <translation>{done:.2f} / {budget:.2f} passate</translation>
    </message>
    <message>
        <source>{file}, target {target}, m = {m:,}</source>
        <translation>{file}, risposta {target}, m = {m:,}</translation>
    </message>
    <message>
        <source>loss: {name}</source>
        <translation>costo: {name}</translation>
    </message>
    <message>
        <source>Cannot replace {name}: another program may have it open. Close it there, or choose another name.</source>
        <translation>Impossibile sostituire {name}: forse è aperto in un altro programma. Chiudilo lì, o scegli un altro nome.</translation>
    </message>
    <message>
        <source>points moved</source>
        <translation>punti spostati</translation>
    </message>
    <message>
        <source>standardized</source>
        <translation>standardizzato</translation>
    </message>
    <message>
        <source>Where each rate ends</source>
        <translation>Dove arriva ogni tasso</translation>
    </message>
    <message>
        <source>final ‖∇f‖</source>
        <translation>‖∇f‖ finale</translation>
    </message>
    <message>
        <source>final gap</source>
        <translation>scarto finale</translation>
    </message>
    <message>
        <source>Direct (SVD)</source>
        <translation>Diretto (SVD)</translation>
    </message>
    <message>
        <source>Direct (linear program)</source>
        <translation>Diretto (programma lineare)</translation>
    </message>
    <message>
        <source>Direct (Newton)</source>
        <translation>Diretto (Newton)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Discesa</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Known minimum</source>
        <translation>Minimo noto</translation>
    </message>
    <message>
        <source>The classes are separable, so the logistic risk has no minimum.</source>
        <translation>Le classi sono separabili, quindi il rischio logistico non ha minimo.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Esatto</translation>
    </message>
    <message>
        <source>Exact, not unique</source>
        <translation>Esatto, non unico</translation>
    </message>
    <message>
        <source>Other weights have the same least risk; this is one choice among them.</source>
        <translation>Altri pesi hanno lo stesso rischio minimo; questa è una delle scelte possibili.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Accuratezza</translation>
    </message>
    <message>
        <source>{weight} (std.)</source>
        <translation>{weight} (std.)</translation>
    </message>
    <message>
        <source>No optimum</source>
        <translation>Nessun ottimo</translation>
    </message>
    <message>
        <source>K-NN</source>
        <translation>K-NN</translation>
    </message>
    <message>
        <source>SGDRegressor</source>
        <translation>SGDRegressor</translation>
    </message>
    <message>
        <source>To the SVD&apos;s precision, the training rows do not determine every weight.</source>
        <translation>Alla precisione della SVD, le righe di training non determinano tutti i pesi.</translation>
    </message>
    <message>
        <source>It updates on one row at a time, in whole passes: {updates:,} updates here.</source>
        <translation>Aggiorna una riga alla volta, per passate intere: qui {updates:,} aggiornamenti.</translation>
    </message>
    <message>
        <source>Each prediction reads every training row, so a risk marked ≈ is estimated from {rows:,} random rows.</source>
        <translation>Ogni predizione legge tutte le righe di training, quindi un rischio segnato con ≈ è stimato su {rows:,} righe a caso.</translation>
    </message>
    <message>
        <source>Fitted by least squares, scored with the open loss.</source>
        <translation>Stimato con i minimi quadrati, valutato con il costo scelto.</translation>
    </message>
    <message>
        <source>It has no such loss, so it was not run.</source>
        <translation>Non ha questa funzione di costo, quindi non è stato eseguito.</translation>
    </message>
    <message>
        <source>It runs the plain rule at a constant rate.</source>
        <translation>Usa la regola semplice a tasso costante.</translation>
    </message>
    <message>
        <source>It needs at least one feature.</source>
        <translation>Richiede almeno una variabile.</translation>
    </message>
    <message>
        <source>K is more than the {m:,} training rows.</source>
        <translation>K supera le {m:,} righe di training.</translation>
    </message>
    <message>
        <source>Diverged until its numbers overflowed. Lower η.</source>
        <translation>Diverge fino all’overflow. Abbassa η.</translation>
    </message>
    <message>
        <source>Ended far above the risk that it started from. Lower η.</source>
        <translation>Finisce molto sopra il rischio di partenza. Abbassa η.</translation>
    </message>
    <message>
        <source>the whole fit</source>
        <translation>l’intera stima</translation>
    </message>
    <message>
        <source>one step</source>
        <translation>un passo</translation>
    </message>
    <message>
        <source>one step, |B| = {size}</source>
        <translation>un passo, |B| = {size}</translation>
    </message>
    <message>
        <source>one prediction, K = {k}</source>
        <translation>una predizione, K = {k}</translation>
    </message>
    <message>
        <source>one update</source>
        <translation>un aggiornamento</translation>
    </message>
    <message>
        <source>A typed function has no data to compare the methods on. Open a data file.</source>
        <translation>Una funzione scritta a mano non ha dati su cui confrontare i metodi. Apri un file di dati.</translation>
    </message>
    <message>
        <source>The comparison holds some rows out, so it needs at least {fewest} rows, not {m}.</source>
        <translation>Il confronto tiene da parte alcune righe, quindi ne richiede almeno {fewest}, non {m}.</translation>
    </message>
    <message>
        <source>The number of neighbours K must be at least 1.</source>
        <translation>Il numero di vicini K deve essere almeno 1.</translation>
    </message>
    <message>
        <source>Another table seems to start on line {line}. The header row decides which one is read.</source>
        <translation>Alla riga {line} sembra iniziare un’altra tabella. La riga dei nomi decide quale leggere.</translation>
    </message>
    <message>
        <source>Line {line} of {name} opens a quotation mark and does not close it, so the rows below would be lost. Close it or remove it.</source>
        <translation>La riga {line} di {name} apre delle virgolette e non le chiude, così le righe sotto andrebbero perse. Chiudile o toglile.</translation>
    </message>
    <message>
        <source>{name} is neither a text file nor a workbook.</source>
        <translation>{name} non è né un file di testo né una cartella di lavoro.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} è vuoto.</translation>
    </message>
    <message>
        <source>Line {line} of {name} has a cell of over {most:,} characters, which is more than gdviz reads.</source>
        <translation>La riga {line} di {name} ha una cella di oltre {most:,} caratteri, più di quanti gdviz ne legga.</translation>
    </message>
    <message>
        <source>{name} has a line of over {most:,} characters, more than gdviz reads.</source>
        <translation>{name} ha una riga di oltre {most:,} caratteri, più di quanti gdviz ne legga.</translation>
    </message>
    <message>
        <source>{name} is too large to transpose: gdviz does so for up to {rows:,} rows and {cells:,} cells.</source>
        <translation>{name} è troppo grande da trasporre: gdviz lo fa fino a {rows:,} righe e {cells:,} celle.</translation>
    </message>
    <message>
        <source>Line {line} has {names} names, but the rows below it have {cells} cells. Check the separator and the header row.</source>
        <translation>La riga {line} ha {names} nomi, ma le righe sotto hanno {cells} celle. Controlla il separatore e la riga dei nomi.</translation>
    </message>
    <message>
        <source>Does line {line} hold the names of the columns, or data? The header row decides.</source>
        <translation>La riga {line} contiene i nomi delle colonne o dei dati? Lo decide la riga dei nomi.</translation>
    </message>
    <message>
        <source>{name} is too large: it holds {size:,} MB of data, and gdviz reads up to {most} MB.</source>
        <translation>{name} è troppo grande: contiene {size:,} MB di dati, e gdviz ne legge fino a {most} MB.</translation>
    </message>
    <message>
        <source>{name} has {count:,} columns, and gdviz reads up to {most:,}.</source>
        <translation>{name} ha {count:,} colonne, e gdviz ne legge fino a {most:,}.</translation>
    </message>
    <message>
        <source>{name} has {rows:,} rows of {columns:,} cells, and gdviz reads up to {most:,} cells.</source>
        <translation>{name} ha {rows:,} righe di {columns:,} celle, e gdviz legge fino a {most:,} celle.</translation>
    </message>
    <message>
        <source>In column “{name}”, is {cell} (line {line}) the whole number {whole}, or a number with three decimals? It is the whole number if the decimal mark is “{other}”.</source>
        <translation>Nella colonna «{name}», {cell} (riga {line}) è il numero intero {whole} o un numero con tre decimali? È l’intero se il segno decimale è «{other}».</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabella incollata</translation>
    </message>
    <message>
        <source>{name} has few rows ({rows:,}) and many columns ({columns:,}). If each column is an example, transpose it.</source>
        <translation>{name} ha poche righe ({rows:,}) e molte colonne ({columns:,}). Se ogni colonna è un esempio, va trasposto.</translation>
    </message>
    <message>
        <source>{name} has no column of numbers.</source>
        <translation>{name} non ha colonne di numeri.</translation>
    </message>
    <message>
        <source>There are no names on line {line}.</source>
        <translation>Alla riga {line} non ci sono nomi.</translation>
    </message>
    <message>
        <source>{name} has no rows of numbers below its names.</source>
        <translation>{name} non ha righe di numeri sotto i nomi.</translation>
    </message>
    <message>
        <source>{count:,} lines do not have the table&apos;s {width} cells: line {line} has {cells}. Check the separator; if it is right, choosing it leaves those lines out.</source>
        <translation>{count:,} righe non hanno le {width} celle della tabella: la riga {line} ne ha {cells}. Controlla il separatore; se è giusto, scegliendolo quelle righe restano escluse.</translation>
    </message>
    <message>
        <source>Sheet “{sheet}” of {name} has no column of numbers.</source>
        <translation>Il foglio «{sheet}» di {name} non ha colonne di numeri.</translation>
    </message>
    <message>
        <source>{name} is a folder, not a file.</source>
        <translation>{name} è una cartella, non un file.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>colonna {number}</translation>
    </message>
    <message>
        <source>In “{text}”, does the comma separate two cells, or is it a decimal mark? The separator decides.</source>
        <translation>In «{text}», la virgola separa due celle o è un segno decimale? Lo decide il separatore.</translation>
    </message>
    <message>
        <source>Above the table</source>
        <translation>Sopra la tabella</translation>
    </message>
    <message>
        <source>Units or descriptions</source>
        <translation>Unità o descrizioni</translation>
    </message>
    <message>
        <source>The names again</source>
        <translation>Di nuovo i nomi</translation>
    </message>
    <message>
        <source>A comment</source>
        <translation>Un commento</translation>
    </message>
    <message>
        <source>A total or an average of other rows</source>
        <translation>Un totale o una media di altre righe</translation>
    </message>
    <message>
        <source>A note under the table</source>
        <translation>Una nota sotto la tabella</translation>
    </message>
    <message>
        <source>Part of another table</source>
        <translation>Parte di un’altra tabella</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation>Non c’è una colonna «{name}». Le colonne sono: {names}.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation>Non c’è un foglio «{name}». I fogli sono: {names}.</translation>
    </message>
    <message>
        <source>{name} has a password. Save a copy without one.</source>
        <translation>{name} ha una password. Salvane una copia senza.</translation>
    </message>
    <message>
        <source>{name} is damaged, or is not an .xlsx, .xls or .ods workbook.</source>
        <translation>{name} è danneggiato, o non è una cartella di lavoro .xlsx, .xls o .ods.</translation>
    </message>
    <message>
        <source>A sheet of {name} spans too many cells. Look for stray cells far from the table.</source>
        <translation>Un foglio di {name} si estende su troppe celle. Cerca celle isolate lontane dalla tabella.</translation>
    </message>
    <message>
        <source>{name} is the open data file. Choose another name.</source>
        <translation>{name} è il file di dati aperto. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>Cannot write {path}: it is read-only, or not a file.</source>
        <translation>Impossibile scrivere {path}: è di sola lettura, o non è un file.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {why}.</source>
        <translation>Impossibile scrivere {path}: {why}.</translation>
    </message>
</context>
</TS>
