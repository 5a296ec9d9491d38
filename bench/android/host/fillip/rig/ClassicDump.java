package fillip.rig;

import android.graphics.Point;
import android.util.Xml;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.util.List;
import org.xmlpull.v1.XmlSerializer;

/** What uiautomator dump writes. The dumper is AndroidX's descendant of that command's, from Appium's APK. */
final class ClassicDump {
  /** The command of Android 14 does not write these. Quotes in a value are escaped, so none can match. */
  private static final String NEWER_ATTRIBUTES = " (hint|visible-to-user|drawing-order|display-id)=\"[^\"]*\"";

  /** Null when there is no window. */
  static String read() throws IOException, ReflectiveOperationException {
    View window = Windows.active();
    if (window == null) return null;
    var xml = new StringWriter();
    XmlSerializer serializer = start(xml);
    writeHierarchy(window, serializer);
    return end(serializer, xml);
  }

  /** With --windows. The elements around each hierarchy are ours, and have only some of Android's attributes. */
  static String readWindows() throws IOException, ReflectiveOperationException {
    var xml = new StringWriter();
    XmlSerializer serializer = start(xml);
    serializer.startTag("", "displays").startTag("", "display").attribute("", "id", "0");
    List<View> windows = Windows.reachable();
    for (View window : windows) {
      String isActive = String.valueOf(window == Windows.active());
      serializer
          .startTag("", "window")
          .attribute("", "index", String.valueOf(windows.indexOf(window)))
          .attribute("", "bounds", Windows.boundsOf(window).toShortString())
          .attribute("", "active", isActive)
          .attribute("", "focused", isActive)
          .attribute("", "layer", String.valueOf(windows.size() - 1 - windows.indexOf(window)))
          .attribute("", "type", "TYPE_APPLICATION");
      writeHierarchy(window, serializer);
      serializer.endTag("", "window");
    }
    return end(serializer.endTag("", "display").endTag("", "displays"), xml);
  }

  private static XmlSerializer start(StringWriter xml) throws IOException {
    XmlSerializer serializer = Xml.newSerializer();
    serializer.setOutput(xml);
    serializer.startDocument("UTF-8", true);
    return serializer;
  }

  private static String end(XmlSerializer serializer, StringWriter xml) throws IOException {
    serializer.endDocument();
    return xml.toString().replaceAll(NEWER_ATTRIBUTES, "");
  }

  private static void writeHierarchy(View window, XmlSerializer serializer)
      throws IOException, ReflectiveOperationException {
    Method dumpNode =
        Class.forName("androidx.test.uiautomator.AccessibilityNodeInfoDumper")
            .getDeclaredMethod(
                "dumpNodeRec", AccessibilityNodeInfo.class, XmlSerializer.class, int.class, int.class, int.class);
    dumpNode.setAccessible(true);
    var size = new Point();
    window.getDisplay().getRealSize(size);
    serializer.startTag("", "hierarchy").attribute("", "rotation", "0");
    dumpNode.invoke(null, Windows.nodeOf(window), serializer, 0, size.x, size.y);
    serializer.endTag("", "hierarchy");
  }
}
