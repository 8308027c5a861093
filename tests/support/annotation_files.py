"""One fish, as each annotation tool writes it."""

import json
import math
from pathlib import Path

FISH = ("fish", 100, 50, 200, 100)


BIIGLE = "label_name,label_hierarchy,filename,shape_name,points,annotation_id,frames\n"


def coco(*annotations, categories=("fish",), **more):
    return {
        "images": [{"id": 1, "file_name": "a.jpg", "width": 400, "height": 200}],
        "categories": [c if isinstance(c, dict) else {"id": 1, "name": c} for c in categories],
        "annotations": [{"image_id": 1, "category_id": 1, **annotation} for annotation in annotations],
    } | more


def labelme(*shapes):
    shapes = [{"label": "fish", "shape_type": kind, "points": points, "group_id": 1} for kind, points in shapes]
    return {"shapes": shapes, "imagePath": "..\\old\\b.jpg", "imageWidth": 400, "imageHeight": 200}


def cvat(shapes):
    return f'<annotations><image name="a.jpg" width="400" height="200">{shapes}</image></annotations>'


def studio(*results, image="/data/upload/3/0a1b2c3d-a.jpg", **more):
    size = {"id": "r", "original_width": 400, "original_height": 200}
    results = [size | more | {"type": kind, "value": value} for kind, value in results]
    return [{"id": 1, "data": {"img": image}, "annotations": [{"result": results}]}]


def dive(*features, **more):
    return {"tracks": {"4": {"id": 4, "confidencePairs": [["fish", 1]], "features": features}}, "version": 2} | more


def voc(corners, more=""):
    box = "".join(f"<{tag}>{n}</{tag}>" for tag, n in zip(("xmin", "ymin", "xmax", "ymax"), corners, strict=True))
    return f"<annotation><object><name>fish</name><bndbox>{box}</bndbox>{more}</object></annotation>"


TURNED = "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"


RECTANGLE = {"x": 25, "y": 25, "width": 25, "height": 25}


ONE_FISH = {
    "COCO turned by CVAT": ("c.json", coco({"bbox": [125, 25, 50, 100], "attributes": {"rotation": 90}})),
    "COCO turned by DIVE": (
        "c.json",
        coco({"bbox": [125, 25, 50, 100], "dive_detection_attributes": {"rotation": math.pi / 2}}),
    ),
    "COCO drawn upwards": ("c.json", coco({"bbox": [200, 100, -100, -50]})),
    "COCO polygon": ("c.json", coco({"segmentation": [[100, 50, 120, 100, 110, 60], [200, 60, 190, 70, 180, 60]]})),
    "LabelMe": ("a.json", labelme(("rectangle", [[200, 100], [100, 50]]))),
    "LabelMe in parts": ("a.json", labelme(("circle", [[125, 75], [125, 50]]), ("polygon", [[190, 60], [200, 70]]))),
    "CVAT turned": ("c.xml", cvat('<box label="fish" xtl="125" ytl="25" xbr="175" ybr="125" rotation="270"/>')),
    "CVAT ellipse": ("c.xml", cvat('<tag label="t"/><ellipse label="fish" cx="150" cy="75" rx="50" ry="25"/>')),
    "CVAT mask": ("c.xml", cvat('<mask label="fish" rle="0, 9" left="100" top="50" width="100" height="50"/>')),
    "CVAT polygon": ("c.xml", cvat('<polygon label="fish" points="100,50;200,60.5;150,100"/>')),
    "Label Studio": ("p.json", studio(("rectanglelabels", RECTANGLE | {"rectanglelabels": ["fish"]}))),
    "Label Studio turned": (
        "p.json",
        studio(
            ("rectangle", {"x": 50, "y": 25, "width": 12.5, "height": 50, "rotation": 90}),
            ("labels", {"labels": ["fish"]}),
            image="/data/local-files/?d=dive%201/a.jpg",
        ),
    ),
    "VOC drawn upwards": ("a.xml", voc((200, 100, 101, 51))),
    "VOC turned by CVAT": ("a.xml", voc((126, 26, 175, 125), TURNED)),
    "VIAME turned": ("v.csv", f"1,a.jpg,0,125,25,175,125,1,-1,fish,1,(atr) rotation {math.pi / 2}\n"),
    "VIAME without names": ("v.csv", "1,,1,100,50,200,100,1,-1,fish,1\n"),
    "DIVE": ("result.json", dive({"frame": 1, "bounds": [100, 50, 200, 100]}, fps=1)),
    "BIIGLE": ("b.csv", BIIGLE + 'fish,fish,a.jpg,Polygon,"[100,50,200,100,150,60]",1,\n'),
    "CSV": ("t.csv", "file,x1,y1,x2,y2,class\na.jpg,100,50,200,100,fish\n"),
}


def write(name, content):
    (file := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return file


CVAT_BOX = '<box frame="{}" outside="{}" xtl="100" ytl="50" xbr="200" ybr="100"/>'


ON_VIDEO = {  # each has a fish in frames 0 and 12 of a video at 30 frames a second
    "VIAME": ("clip.csv", "# metadata,fps: 5\n" + "".join(f"4,,{n},100,50,200,100,1,-1,fish,1\n" for n in (0, 2))),
    "VIAME's clock": ("a.viame.csv", "".join(f"4,00:00:00.{n},{n},100,50,200,100,1,-1,fish,1\n" for n in (0, 4))),
    "DIVE": ("result_clip.json", dive(*({"frame": n, "bounds": [100, 50, 200, 100]} for n in (0, 4)), fps=10)),
    "DIVE's COCO": (
        "c.json",
        coco(
            *({"image_id": n, "bbox": [100, 50, 100, 50], "track_id": 4} for n in (0, 2)),
            images=[{"id": n, "file_name": f"frame_{n:06}.jpg", "frame_index": n, "video_id": 1} for n in (0, 2)],
            videos=[{"id": 1, "name": "Drop 3", "annotation_fps": 5}],
        ),
    ),
    "BIIGLE": ("b.csv", BIIGLE + 'fish,,clip.mp4,Polygon,"[[100,50,200,100],[100,50,200,100]]",1,"[0,0.4]"\n'),
    "CSV": (
        "t.csv",
        "file,frame,x1,y1,x2,y2,class\n" + "".join(f"clip.mp4,{n},100,50,200,100,fish\n" for n in (0, 12)),
    ),
    "CVAT": (
        "annotations.xml",
        '<annotations><meta><task><source>clip.mp4</source></task></meta><track id="4" label="fish">'
        + "".join(CVAT_BOX.format(*pair) for pair in ((0, 0), (1, 1), (12, 0)))
        + "</track></annotations>",
    ),
}
