import com.android.commands.monkey.ape.model.xpathaction.*;
import java.io.File;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpression;
import org.json.JSONArray;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** Reads Fillip's files with Ape's own readers, and prints what each entry finds on a tree. */
public final class ReadFiles {
    public static void main(String[] args) throws Exception {
        Document tree = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File("tree.xml"));
        JSONArray texts = new JSONArray();
        for (XPathlet entry : new XPathletReader().read(new File("ape.xpath")))
            texts.put(describe(entry.getExpr(), entry.getText(), tree));
        JSONArray clicks = new JSONArray();
        for (XPathActionSequence sequence : new XPathActionReader().read(new File("ape.xpath.actions")))
            for (XPathAction action : sequence.getActions()) clicks.put(describe(action.getExpr(), action.getText(), tree));
        System.out.write(new JSONArray().put(texts).put(clicks).toString().getBytes("UTF-8"));
        System.out.flush();
    }

    /** The places in document order of the nodes found, and the text. */
    private static JSONArray describe(XPathExpression xpath, String text, Document tree) throws Exception {
        NodeList all = tree.getElementsByTagName("node");
        NodeList found = (NodeList) xpath.evaluate(tree, XPathConstants.NODESET);
        JSONArray places = new JSONArray();
        for (int at = 0; at < all.getLength(); at++)
            for (int match = 0; match < found.getLength(); match++) if (found.item(match) == all.item(at)) places.put(at);
        return new JSONArray().put(places).put(text);
    }
}
