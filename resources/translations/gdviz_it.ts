<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name>gdviz</name>
    <message>
        <source>GD on a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step moves against the gradient, so the path crosses every level at a right angle. The steps shorten as the slope flattens, although η stays the same. Drag the start, or type a function of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η too low, too high and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three runs of GD differ only in their rate. At 0.002 it is still far away after 60 steps, at 0.47 each step overshoots by more than the last, and at 0.2 it arrives. Click on the map of η to find where divergence begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GD against SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GD reads all 120 examples for each step and glides to the optimum. SGD reads one, so a step costs 120 times less, but it never settles. Lower η and watch its jitter shrink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGD on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each faint line is SGD under another seed. No single one follows GD, but their mean does, because one example&apos;s gradient is right on average. Their mean risk is still higher than GD&apos;s: noise always costs something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LMS step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the squared loss, SGD moves the weights along the example&apos;s x, by 2η times its error. A large error therefore makes a long step. Pause, press → for one step at a time, and check the arithmetic by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LAD step and an outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the absolute loss only the sign of the error counts, so an outlier pulls no harder than any other point. Three high fares tilt the least-squares line, while the LAD line stays with the rest. Drag one of them up or down and watch both optima.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch averages its examples&apos; gradients, so their noise partly cancels. Going from 1 to 4 to 32 examples, the path hugs GD&apos;s ever more closely, and each step costs more. Raise |B| to 120 and mini-batch becomes GD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fair race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the clock counts examples read, not steps. GD must read all 10,000 before it can move at all, and by then SGD and mini-batch are already at the optimum. Even a rate chosen for GD, a hundred times theirs, does not let it catch up in three passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Areas are about forty times larger than room counts, so the valley is long and thin. GD must keep η tiny not to diverge, and then hardly moves along the valley. Tick Standardize features and press Suggest: it converges in fewer steps than these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decaying rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a constant rate SGD jitters for ever. When η shrinks as the steps go by, the jitter shrinks with it and the run closes in on the optimum. Set τ to 1: the rate then dies before the run arrives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost of each method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of GD reads every training example, a step of SGD only one, and K-NN reads them all again for each prediction. Yet all the methods predict about equally well here. Compare their measured times, then see how these grow with m and d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About gdviz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy one &amp;plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put &amp;moved points back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all &amp;kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Type your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;mples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save experiment &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;with a preview…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export one p&amp;lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding a rate for each rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the s&amp;tart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Suggest η, T and |B|</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the first method&apos;s run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race all &amp;rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardize features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to settings that converge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Equal scales on the contour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;scale of the loss chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cloud of seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Optima of least squares and LAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;methods…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the presentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: measured on generated data. Dashed: the lecture&apos;s order of growth. A fixed cost hides the growth of Direct and K-NN at first, so their slopes come from the {count} largest sizes. A step also slows down once the data outgrows the cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orders of growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time against m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time against d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>η, T, |B|, the loss and the columns are those of the main window. Every method has one core and no shortcut; compiling and evaluating the risk are not timed. On small data, scikit-learn&apos;s times are mostly its checks of the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison of methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of neighbours K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show K-NN in the fit plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show K-NN in the fit plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curve can be drawn with exactly one feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours &amp;K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this &amp;data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Growth with m and d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the measurement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Measure again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{used:,} of {rows:,} rows used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table as read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the lines &amp;left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, columns are examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header &amp;row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Transpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For cells such as 1,234 in columns whose other cells do not show the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic ({found})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is in another unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong number of cells ({count})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} already exists. Pick it by its full name to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the exact optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong in gdviz. Your work is still open, and can be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See gradient descent work on your own data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About gdviz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click on the contour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the start; it can also be dragged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag or scroll the contour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan or zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click on the loss chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to that step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a &amp;table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the cells of a table first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how the table was read, and which lines were left out and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloud has from 2 to {most} seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting examples gives every run the same budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud of seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear it to go back to the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked for you: on the raw scales, descent would be too slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m = {m:,} examples, d = {d}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch |B|</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GD diverges above {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: sin(w1) + (w2 - 1)^2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use w1 and w2, + − * / ^, and sin, cos, exp, log, sqrt, abs and the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic (SGD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini-batch SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep {method}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeze this run, to compare it with the next settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number for each weight, such as 0; 1.5. Empty means zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intercept w₀</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More (start, seed, sampling)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair race and many seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update rule and schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race all rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A paused race is drawn at its step, a playing one whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The animation plays the whole race, in up to 100 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step of every run, with the rows that each batch read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the experiment: it holds the chosen columns only, and no file path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment, with the chosen columns only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this experiment first? Its changes and kept runs are lost otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contour of the empirical risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the contour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data and fitted lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a point to see what it does to the fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step {t:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale of the loss chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap shows f(w) − f(w*) on a log scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of η</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let η decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run whose batch is ringed and whose step is worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approaching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jittering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overshooting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jittering: each batch pulls its own way, so the run hovers near the optimum. Lower η, use larger batches, or let η decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: the run creeps along a shallow slope. Raise η or T, or standardize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged: single rows throw the run ever farther; η below {limit} is safe. {remedy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converged: the gradient has vanished, at a stationary point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approaching: f is still falling. More steps T go farther.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged: f keeps falling this way, and may have no minimum. Move the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overshooting: the steps jump across the valley and uphill. Lower η.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jittering: the steps bounce to and fro. Lower η, or let it decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jittering: the noise shrinks as η decays. More steps T get closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jittering: steps of this size keep crossing the optimum. Lower η, or let it decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: the classes are separable, so there is no optimum to reach. The risk keeps falling as the weights grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: η has decayed before the run arrived. Raise η, or decay more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: η is so near its limit that the steps bounce across. Lower η.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: the steps are too short. Raise η, or the steps T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: the run creeps along a shallow slope. Raise η a little, or T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow: the valley is long and narrow, and η cannot rise much. Standardize, or raise T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower η or standardize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower η.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged: the steps grow without bound. {remedy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged: GD needs η below {limit} on this data. {remedy}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converged: the risk has settled at its minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approaching: the risk is falling at a good pace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approaching: the risk is still falling. More steps T get closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overshooting: each step jumps far past the optimum. Lower η.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undefined: f or its slope has no value at the start. Move the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undefined: step {t:,} landed where f or its slope has no value, so the run ends. Lower η or move the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converged: the gradient has vanished, at a known minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{value} is out of range: {bounds}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{steps:,} steps of {k:,} weights would take more than 800 MB. Lower the steps T, or choose fewer features or runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is so far out that its risk overflows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a power may be at most {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this divides by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number is too large, or undefined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A narrow valley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosenbrock&apos;s function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Himmelblau&apos;s function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saddle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At character {place} of the function: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function may have at most {most} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function must use w1, or w1 and w2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operator is missing. Write * to multiply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than {most} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” should come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is unknown. Use {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number, w1, w2 or a bracket should come here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half-squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Huber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width δ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantile q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start needs one number for each weight: {k}, not {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gdviz fits at most {features:,} features and {cells:,} cells (rows × features). Choose fewer features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” holds a value that is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers in “{name}” are too large or too small to square. Rescale them to between 1e-152 and 1e152.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This loss needs a target with exactly two values, and “{name}” has {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X must have the shape (m, d) and y the shape (m,), with m at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one feature, or keep the intercept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has the same value in every row, so it cannot be standardized. Leave it out, or do not standardize.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact optimum could not be found for these numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum μ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nesterov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AdaGrad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSprop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decaying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory β₁</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory β₂</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay τ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini-batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random at each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled for each pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In file order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{value}” is not one of: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate η must be a positive number, not {eta}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps T must be a whole number, at most {most:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch size |B| must be a whole number, at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start must be finite numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A surface needs exactly two weights, not {k}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A surface needs evenly spaced, finite values of each weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot be both the target and a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has a number in each of these columns: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a column of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This loss needs a target with exactly two values, and none of these has: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no column of numbers to use as the target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has only one column of numbers, “{column}”. gdviz needs two: a feature and a target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs data, and a typed function has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label} (kept)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start ({start})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tilted bowl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Badly scaled features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fair race on 10,000 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engel&apos;s food expenditure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ernst Engel&apos;s data (1857), from Koenker and Bassett (1982). Public domain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brownlee&apos;s stack loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K. A. Brownlee&apos;s data (1965). Public domain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was saved by a newer gdviz. Update gdviz to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An experiment file may hold at most {most} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting is missing or unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its columns are empty or differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read {name}: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is damaged, or is not a gdviz experiment ({why}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes over the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget must be from 1 to {most:,} examples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most {most} runs can be kept. Remove one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two runs are named or marked alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps T must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{duration:g} s a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{speed:g} steps/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view is out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An animation may be at most as large as 1920 × 1200 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the export must end in one of: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side of a picture must be from {least} to {most:,} pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These steps are more than {most:,} numbers. Lower the steps T or |B|.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GD diverges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGD is safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples read
per step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit
time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction
time per row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training
risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out
risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct (least squares)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}, target {target}, d = {d:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss {formula}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m = {train:,} training rows, {test:,} held out with seed {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standardized on the training rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimum w*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An optimum (not unique)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classes are separable, so there is no optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point shows the least risk over the other weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−η∇f, the full gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of {seeds} seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On average, the weights follow GD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean follows GD only for squared losses, random draws, plain rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows drawn {zoom} times as long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other weights are held at a good fit; the paths are projections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−η∇ℓ of each example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empirical risk f(w)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other weights are held at the optimum; the paths are projections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>−η∇ℓ of {n} examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes and boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{drawn:,} of {m:,} points drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points moved; the file is unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled: {positive}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted against actual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes by score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes and probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lecture: rows read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured slope in m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lecture: cost in d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured slope in d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time against m, with d = {d:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>examples m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time against d, with m = {m:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{order}, slope {power}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the step: {memory}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x is standardized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y is +1 for “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over all examples, ∇f = {full}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band: 90% of the seeds. Dashed: their mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value by iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Band: 90% of the seeds. Their mean lies above GD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss by iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>iteration t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss by examples read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>examples read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss by passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes over the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, standardized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{read:,} / {budget:,} examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done:.2f} / {budget:.2f} passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}, target {target}, m = {m:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standardized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each rate ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate η (click to set)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final ‖∇f‖</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct (SVD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct (linear program)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct (Newton)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classes are separable, so the logistic risk has no minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact, not unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other weights have the same least risk; this is one choice among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{weight} (std.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K-NN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGDRegressor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the SVD&apos;s precision, the training rows do not determine every weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It updates on one row at a time, in whole passes: {updates:,} updates here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each prediction reads every training row, so a risk marked ≈ is estimated from {rows:,} random rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted by least squares, scored with the open loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no such loss, so it was not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs the plain rule at a constant rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs at least one feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>K is more than the {m:,} training rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged until its numbers overflowed. Lower η.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended far above the risk that it started from. Lower η.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one step, |B| = {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one prediction, K = {k}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typed function has no data to compare the methods on. Open a data file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison holds some rows out, so it needs at least {fewest} rows, not {m}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of neighbours K must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another table seems to start on line {line}. The header row decides which one is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {name} opens a quotation mark and does not close it, so the rows below would be lost. Close it or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is neither a text file nor a workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {name} has a cell of over {most:,} characters, which is more than gdviz reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has a line of over {most:,} characters, more than gdviz reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is too large to transpose: gdviz does so for up to {rows:,} rows and {cells:,} cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} has {names} names, but the rows below it have {cells} cells. Check the separator and the header row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does line {line} hold the names of the columns, or data? The header row decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is too large: it holds {size:,} MB of data, and gdviz reads up to {most} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has {count:,} columns, and gdviz reads up to {most:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has {rows:,} rows of {columns:,} cells, and gdviz reads up to {most:,} cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In column “{name}”, is {cell} (line {line}) the whole number {whole}, or a number with three decimals? The decimal mark decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has few rows ({rows:,}) and many columns ({columns:,}). If each column is an example, transpose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no column of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no names on line {line}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no rows of numbers below its names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} lines do not have the table&apos;s {width} cells: line {line} has {cells}. Check the separator; if it is right, choosing it leaves those lines out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet “{sheet}” of {name} has no column of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{text}”, does the comma separate two cells, or is it a decimal mark? The separator decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units or descriptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A total or an average of other rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note under the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of another table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has a password. Save a copy without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is damaged, or is not an .xlsx, .xls or .ods workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sheet of {name} spans too many cells. Look for stray cells far from the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is the open data file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: it is read-only, or not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: {why}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
