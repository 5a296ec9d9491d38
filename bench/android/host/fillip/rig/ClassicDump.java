package fillip.rig;

import android.graphics.Point;
import android.util.Xml;
import android.view.View;
import android.view.accessibility.AccessibilityNodeInfo;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import org.xmlpull.v1.XmlSerializer;

/** What uiautomator dump writes. The dumper is AndroidX's descendant of that command's, from Appium's APK. */
final class ClassicDump {
  /** The command of Android 14 does not write these. Quotes in a value are escaped, so none can match. */
  private static final String NEWER_ATTRIBUTES = " (hint|visible-to-user|drawing-order|display-id)=\"[^\"]*\"";

  /** Null when there is no window. */
  static String read() throws IOException, ReflectiveOperationException {
    View window = Windows.active();
    if (window == null) return null;
    Method dumpNode =
        Class.forName("androidx.test.uiautomator.AccessibilityNodeInfoDumper")
            .getDeclaredMethod(
                "dumpNodeRec", AccessibilityNodeInfo.class, XmlSerializer.class, int.class, int.class, int.class);
    dumpNode.setAccessible(true);
    var size = new Point();
    window.getDisplay().getRealSize(size);

    var xml = new StringWriter();
    XmlSerializer serializer = Xml.newSerializer();
    serializer.setOutput(xml);
    serializer.startDocument("UTF-8", true);
    serializer.startTag("", "hierarchy").attribute("", "rotation", "0");
    dumpNode.invoke(null, Windows.nodeOf(window), serializer, 0, size.x, size.y);
    serializer.endTag("", "hierarchy").endDocument();
    return xml.toString().replaceAll(NEWER_ATTRIBUTES, "");
  }
}
