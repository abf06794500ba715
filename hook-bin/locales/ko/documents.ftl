## Documents and safe copies

error-not-plain-text = { $format ->
    [utf16] 손상되었거나 바이트 순서 표시가 없는 UTF-16 파일입니다. UTF-8로 저장하세요.
    [office] 오피스 문서나 압축 파일입니다. 같은 형식의 사본을 만들려면 --output FILE을 붙이세요.
    [pdf] PDF 파일입니다. 사본을 만들려면 --output FILE을 붙이세요.
    [picture] 그림이어서 읽지 않았습니다.
    [engine] 이 컴퓨터에서는 그림을 읽을 수 없습니다.
    [writing] 그림 속 글자 중 일부를 읽지 못했습니다.
    [late] 이 그림을 읽을 시간이 모자랐습니다.
    [scan] 스캔한 PDF이거나, Garim이 읽을 수 있는 글자가 없습니다.
    [locked] 암호가 걸린 파일입니다. 암호 없이 저장하세요.
    [damaged] 손상되었거나 끝이 잘린 파일입니다.
    [older] Garim이 읽지 못하는 예전 오피스 형식입니다. docx나 pptx로 저장하세요.
    [xls] 이 xls 파일의 셀은 읽었지만 메모, 머리글, 그림은 읽지 못했습니다. xlsx로 저장하세요.
    [nested] 다른 파일 안에 너무 깊이 들어 있습니다.
    [sheet] 시트 이름에 개인정보가 있는데 태그를 넣을 자리가 없어, 사본에서는 그 시트의 이름을 줄였습니다.
    [font] 이 PDF에 글꼴이 다 들어 있지 않아 사본에서 일부 글자가 빠집니다.
    [oneway] PDF, 그림, xls, hwp, msg 파일에는 값을 되돌릴 수 없습니다.
    [unwritable] Garim이 태그를 넣어 쓸 수 없는 형식입니다.
    [frames] 움직이는 그림은 첫 장면만 읽습니다.
    [encrypted] 받는 사람만 열 수 있게 암호화된 메일입니다. 메일 프로그램에서 열어 본문을 저장하세요.
    [attachment] PDF 사본에는 첨부 파일이 들어가지 않습니다. 첨부 파일을 따로 저장해 사본을 만드세요.
   *[binary] 텍스트가 아니고, Garim이 읽을 수 있는 형식도 아닙니다.
}
copy-masked = 사본에서 { $counts }를 태그로 바꿨습니다. { $until }까지 이 컴퓨터에서 되돌릴 수 있습니다.
copy-text = Garim이 쓸 수 없는 형식이어서 글자만 저장하고 { $counts }를 태그로 바꿨습니다. { $until }까지 이 컴퓨터에서 되돌릴 수 있습니다.
copy-painted = 사본에서 { $counts }를 칠해 가렸습니다. 되돌릴 수 없습니다. 얼굴과 손글씨는 가리지 않습니다.
copy-clean = Garim이 읽은 부분에는 가릴 것이 없습니다.
copy-restored = 가려진 값 { $tags }개 중 { $values }개를 되돌렸습니다.
copy-none-restored = 가려진 값 { $tags }개를 하나도 되돌리지 못했습니다.
copy-no-tags = 이 파일에는 태그가 없어 되돌릴 것이 없습니다.
copy-tags-unknown = { $tags } 등의 태그는 그대로 남았습니다. 다른 컴퓨터에서 만들었거나, 값이 만료되었거나 지워졌습니다.
copy-tags-changed = { $tags } 등의 태그는 모양이 바뀌어 그대로 남았습니다. 태그에는 대괄호가 있어야 하고, 이메일 태그 뒤에는 도메인이 있어야 합니다.
copy-tags-misread = { $tags } 등의 태그는 그림에서 읽은 값이라 틀릴 수 있어 그대로 남았습니다.
copy-files-lost = 그림이나 첨부 파일 { $count }개는 이 컴퓨터에 원본이 없어 사본 그대로 남았습니다.
copy-kinds-off = 다음 종류는 꺼져 있어 사본에 그대로 있습니다: { $kinds }.
copy-pdf = 사본에서 { $counts }를 칠해 가렸습니다. 되돌릴 수 없고, 링크와 책갈피는 빠집니다. 얼굴과 손글씨는 가리지 않습니다.
copy-text-clean = Garim이 쓸 수 없는 형식이어서 글자만 저장했습니다. 그 안에는 가릴 것이 없습니다.
copy-name = { $name } (안전한 사본)
copy-name-restored = { $name } (되돌림)
error-exists = { $path } 파일이 이미 있습니다. Garim은 파일을 덮어쓰지 않습니다. 다른 이름을 고르세요.
error-left-out = 사본에서 뺐습니다. { $cause }
error-pictures-left-out = { $pages }개 쪽의 그림을 사본에서 뺐습니다. { $cause }
error-painted-unread = 일부 글자를 읽지 못해 사본에서 칠해 가리고 물음표로 표시했습니다.
error-pixels = 그림이 { $millions }메가픽셀을 넘습니다. 크기를 줄이세요.
error-swells = 압축을 풀면 { $megabytes }MB가 넘습니다. 일부만 나누어 시도하세요.
error-too-slow = 읽는 데 { $seconds }초가 넘게 걸렸습니다. 몇 쪽씩 나눠서 읽어 보세요.
error-partly-read = { $pages ->
    [0] 글자는 읽었지만, 안에 든 그림은 읽지 못했습니다.
   *[other] { $pages }쪽은 읽지 못했습니다.
}
error-value-left = 완성된 사본을 다시 검사했더니 값이 남아 있어({ $counts }) 저장하지 않았습니다. 그 값을 지우거나 파일을 다른 형식으로 저장한 뒤 다시 해 보세요.
error-only-text = 이 파일의 사본은 일반 텍스트로만 만들 수 있어 { $path } 이름으로 저장할 수 없습니다. .txt로 끝나는 이름을 고르세요.
