// The members of an exported UI Automator class. An empty line parts each from the next, and may not stand inside one.

private val device = UiDevice.getInstance(InstrumentationRegistry.getInstrumentation())

/** All that is given must hold. `kind` is a pattern for the class name. */
private data class Widget(
    val id: String? = null,
    val description: String? = null,
    val label: String? = null,
    val text: String? = null,
    val kind: String = ".*",
    val focused: Boolean = false,
    val below: Widget? = null,
    val above: Widget? = null,
    val rightOf: Widget? = null,
    val leftOf: Widget? = null,
    val index: Int? = null,
    val scroll: String? = null,
) {
    override fun toString() = listOfNotNull(id, description, label, text).joinToString().ifEmpty { kind }
}

private fun launch(clear: Boolean = false) {
    check(InstrumentationRegistry.getInstrumentation().targetContext.packageName != app) { "The test runs inside $app" }
    device.executeShellCommand(if (clear) "pm clear $app" else "am force-stop $app")
    val intent = "-a android.intent.action.MAIN -c android.intent.category.LAUNCHER"
    val listed = device.executeShellCommand("cmd package query-activities --components $intent $app").lines()
    // Libraries add icons to debug builds. The app's own is the one whose class is named most like its package.
    val launcher = listed.filter { it.startsWith("$app/") && "leakcanary." !in it }
        .maxByOrNull { it.replace("/.", "/$app.").substringAfter("/").commonPrefixWith(app).length }
    device.executeShellCommand("am start -W $intent -n " + checkNotNull(launcher) { "$app has no launcher activity" })
}

private fun tap(widget: Widget) = find(widget).click()

private fun longTap(widget: Widget) = find(widget).longClick()

private fun tapAt(x: Double, y: Double) = swipe(x, y, x, y, steps = 2)

private fun longTapAt(x: Double, y: Double) = swipe(x, y, x, y, steps = 200)

private fun fill(widget: Widget, text: String) {
    val field = find(widget)
    field.click()
    field.text = text
}

private fun swipeOn(widget: Widget, direction: String) {
    find(widget).swipe(Direction.valueOf(direction.uppercase()), 0.7f)
}

/** Points are fractions of the display's width and height. A step takes 5 ms. */
private fun swipe(fromX: Double, fromY: Double, toX: Double, toY: Double, steps: Int = 100) {
    fun x(fraction: Double) = (fraction * device.displayWidth).toInt()
    fun y(fraction: Double) = (fraction * device.displayHeight).toInt()
    device.waitForIdle()
    device.swipe(x(fromX), y(fromY), x(toX), y(toY), steps)
}

private fun pressEnter() {
    device.pressEnter()
}

private fun pressBack() {
    closeKeyboard()
    device.pressBack()
}

/** True if a keyboard was up. */
private fun closeKeyboard(): Boolean {
    val state = device.executeShellCommand("dumpsys input_method")
    // A hardware keyboard sets only the first flag, and Back would then leave the screen.
    val isShown = "mInputShown=true" in state && "mIsInputViewShown=true" in state
    if (isShown) device.pressBack()
    return isShown
}

private fun expectPresent(widget: Widget) {
    find(widget)
}

private fun expectAbsent(widget: Widget) {
    closeKeyboard()
    if (widget.scroll != null) lookFor(widget, 3000)
    check(eventually { matches(widget).isEmpty() }) { "Still there: $widget" }
}

private fun expectText(widget: Widget, text: String) {
    find(widget)
    fun shown() = matches(widget).firstOrNull()?.let { it.text.orEmpty().ifEmpty { it.contentDescription.orEmpty() } }
    check(eventually { shown()?.let { patternOf(text).matcher(it).matches() } == true }) { "$widget has: ${shown()}" }
}

private fun expectChecked(widget: Widget, isOn: Boolean) {
    find(widget)
    val holds = eventually { matches(widget).firstOrNull()?.let { it.isCheckable && it.isChecked == isOn } == true }
    check(holds) { "$widget is no switch or box that is " + if (isOn) "on" else "off" }
}

private fun watchForCrashes() {
    device.executeShellCommand("logcat -c")
}

private fun expectNoCrash() {
    SystemClock.sleep(2000)
    val log = device.executeShellCommand("logcat -d -s AndroidRuntime:E ActivityManager:E")
    check("Process: $app," !in log && "ANR in $app " !in log) { "The app crashed:\n$log" }
}

private fun find(widget: Widget): UiObject2 = checkNotNull(lookFor(widget, 10_000)) { "Not found: $widget" }

/** Waits for a widget, closing the keyboard and scrolling if it has to. */
private fun lookFor(widget: Widget, timeout: Long): UiObject2? {
    var found: UiObject2? = null
    var tries = 0
    eventually(if (widget.scroll == null) timeout else timeout * 2) {
        found = matches(widget).firstOrNull()
        if (found == null && tries++ > 0 && !closeKeyboard() && widget.scroll != null) {
            swipe(0.5, 0.5, 0.5, if (widget.scroll == "down") 0.2 else 0.8)
        }
        found != null
    }
    return found
}

private fun eventually(timeout: Long = 10_000, holds: () -> Boolean): Boolean {
    val deadline = SystemClock.uptimeMillis() + timeout
    do {
        try {
            if (holds()) return true
        } catch (changed: StaleObjectException) {
            // The screen changed while it was read.
        }
        SystemClock.sleep(250)
    } while (SystemClock.uptimeMillis() < deadline)
    return false
}

/** What is on the screen now, top to bottom. With an anchor, only the nearest on that side of it. */
private fun matches(widget: Widget): List<UiObject2> {
    val selector = By.clazz(Pattern.compile(widget.kind))
    widget.id?.let { selector.res(Pattern.compile("(.+:id/)?" + Pattern.quote(it))) }
    widget.description?.let { selector.desc(patternOf(it)) }
    widget.label?.let { selector.hint(patternOf(it)) }
    widget.text?.let { selector.text(patternOf(it)) }
    if (widget.focused) selector.focused(true)
    var found: List<UiObject2> = device.findObjects(selector)
    val neighbour = widget.below ?: widget.above ?: widget.rightOf ?: widget.leftOf
    if (neighbour != null) found = matches(neighbour).mapNotNull { nearest(found, widget, it.visibleBounds) }.distinct()
    val sorted = found.sortedWith(compareBy({ it.visibleBounds.top }, { it.visibleBounds.left }))
    return if (widget.index == null) sorted else sorted.drop(widget.index).take(1)
}

private fun nearest(candidates: List<UiObject2>, widget: Widget, anchor: Rect): UiObject2? {
    fun gapTo(box: Rect): Int? {
        val across = box.centerX() - anchor.centerX()
        val down = box.centerY() - anchor.centerY()
        val inRow = abs(down) < maxOf(box.height(), anchor.height()) / 2
        val inColumn = !inRow && box.left < anchor.right && anchor.left < box.right
        return when {
            widget.below != null && inColumn && down > 0 -> box.top - anchor.bottom
            widget.above != null && inColumn && down < 0 -> anchor.top - box.bottom
            widget.rightOf != null && inRow && across > 0 -> box.left - anchor.right
            widget.leftOf != null && inRow && across < 0 -> anchor.left - box.right
            else -> null
        }
    }
    return candidates.mapNotNull { found -> gapTo(found.visibleBounds)?.to(found) }.minByOrNull { it.first }?.second
}

/** The whole text, with any white space between its words. */
private fun patternOf(text: String): Pattern =
    Pattern.compile(text.trim().split(Regex("\\s+")).joinToString("\\s+", "\\s*", "\\s*") { Pattern.quote(it) })

private fun secret(name: String): String {
    val value = InstrumentationRegistry.getArguments().getString(name)
    check(!value.isNullOrEmpty()) { "Give the instrumentation argument $name" }
    return value
}

private fun digits(count: Int) = (1..count).joinToString("") { (if (it == 1) 1..9 else 0..9).random().toString() }
